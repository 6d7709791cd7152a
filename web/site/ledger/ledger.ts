import { html, LitElement, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Request, Study } from "../../../wasm/src/analyses.js";
import { LabError } from "../../../wasm/src/errors.js";
import type { ClaimVerdict, JudgedClaim, Ledger } from "../../../wasm/src/kinds/claims.js";
import { replicate, REPLICATIONS } from "../../../wasm/src/replicate.js";
import {
  countVerdicts,
  formatComputed,
  formatPublished,
  VERDICTS,
} from "../../../wasm/src/wording/claims.js";
import { describeData } from "../../../wasm/src/wording/data.js";
import { sharedLab } from "../../state/engine.js";
import { writeFragment } from "../../state/fragment.js";
import { makeLink } from "../../state/link.js";
import { widgetStyles } from "../../widgets/styles.js";
import "../header.js";
import { pageStyles } from "../page-styles.js";
import { ledgerStyles } from "./styles.js";

const FILES = import.meta.glob<string>("../../../data/studies/*.json", {
  query: "?raw",
  import: "default",
});
const ROOMS = {
  "laws-of-combat": "combat",
  "partition-of-africa": "africa",
  "second-punic-war": "hannibal",
  "war-as-network": "network",
};

interface Account {
  study: Study;
  credit: string;
  ledger: Ledger;
  /** By the changes that a claim makes, as JSON: the address of its room in that state. */
  rooms: Map<string, string>;
}

/** Neighbours that share a note have it once. */
function groupByNote(claims: JudgedClaim[]): JudgedClaim[][] {
  const groups: JudgedClaim[][] = [];
  for (const claim of claims) {
    const last = groups.at(-1);
    if (last?.[0]?.note === claim.note) last.push(claim);
    else groups.push([claim]);
  }
  return groups;
}

async function openAccount(name: keyof typeof ROOMS): Promise<Account> {
  const study = JSON.parse((await FILES[`../../../data/studies/${name}.json`]?.()) ?? "") as Study;
  const asked = { study, preset: "published" };
  const [ledger, description] = await Promise.all([
    sharedLab().analyse("claims", asked),
    sharedLab().analyse("describe", asked as Request<"describe">),
  ]);
  const rooms = new Map<string, string>();
  for (const { changes } of ledger.claims) {
    const key = JSON.stringify(changes);
    if (rooms.has(key)) continue;
    const link = makeLink(name, { preset: asked.preset, changes, view: {} }, description);
    rooms.set(key, `../${ROOMS[name]}/${await writeFragment(link)}`);
  }
  return { study, credit: describeData(description), ledger, rooms };
}

@customElement("cliolab-ledger")
export class LedgerPage extends LitElement {
  static override styles = [widgetStyles, pageStyles, ledgerStyles];

  @state() private accounts: Account[] = [];
  @state() private only?: ClaimVerdict;
  @state() private fault = "";

  constructor() {
    super();
    this.#compute().catch((error: unknown) => (this.fault = LabError.from(error).message));
  }

  protected override render(): TemplateResult {
    const claims = this.accounts.flatMap(({ ledger }) => ledger.claims);
    const waiting = claims.filter(({ verdict }) => verdict === null).length;
    const status =
      claims.length === 0 || waiting > 0
        ? "Computing…"
        : `All ${String(claims.length)} figures are checked. Choose a verdict to see only those.`;
    return html`<div class="tally" role="group" aria-label="Verdicts">
        ${countVerdicts(claims).map(
          ([verdict, count]) =>
            html`<button
              data-verdict=${verdict}
              aria-pressed=${this.only === verdict}
              @click=${() => (this.only = this.only === verdict ? undefined : verdict)}
            >
              <span class="count">${count}</span>
              <span class="verdict">${verdict}</span>
              <span class="hint">${VERDICTS[verdict]}</span>
            </button>`,
        )}
      </div>
      <p class=${this.fault ? "fault" : "hint"} role="status">${this.fault || status}</p>
      ${this.accounts.map((account) => this.#section(account))}`;
  }

  async #compute(): Promise<void> {
    this.accounts = await Promise.all(REPLICATIONS.map(openAccount));
    await Promise.all(
      this.accounts.map(async (account) => {
        const show = (ledger: Ledger): void => {
          account.ledger = ledger;
          this.requestUpdate();
        };
        show(await replicate(sharedLab(), account.study, { onPartial: show }));
      }),
    );
  }

  #section({ study, credit, ledger, rooms }: Account): TemplateResult {
    const claims = ledger.claims.filter(({ verdict }) => !this.only || verdict === this.only);
    const row = (claim: JudgedClaim): TemplateResult => {
      const room = `${rooms.get(JSON.stringify(claim.changes)) ?? ""}${claim.figure ? `&figure=${claim.figure}` : ""}`;
      return html`<tr data-verdict=${claim.verdict ?? ""}>
        <th scope="row"><a href=${room}>${claim.claim}</a></th>
        <td>${formatPublished(claim)}</td>
        <td>${claim.verdict ? formatComputed(claim) : "…"}</td>
        <td class="verdict">${claim.verdict}</td>
      </tr>`;
    };
    return html`<section class="card stack" ?hidden=${claims.length === 0}>
      <div>
        <h2>${study.title}</h2>
        <p class="hint">
          ${study.sources?.map(({ citation, url }) => html`<a href=${url ?? ""}>${citation}</a> `)}
          ${credit}
        </p>
      </div>
      <table>
        <thead>
          <tr>
            ${["Figure", "Published", "Computed", "Verdict"].map((title) => html`<th scope="col">${title}</th>`)}
          </tr>
        </thead>
        ${groupByNote(claims).map(
          (group) =>
            html`<tbody>
              ${group.map(row)}
              <tr>
                <td class="hint" colspan="4">${group[0]?.note}</td>
              </tr>
            </tbody>`,
        )}
      </table>
      <div ?hidden=${this.only !== undefined}>
        <h3>What we left out, and why</h3>
        <ul>
          ${ledger.left_out.map(({ what, why }) => html`<li><strong>${what}.</strong> ${why}</li>`)}
        </ul>
      </div>
    </section>`;
  }
}
