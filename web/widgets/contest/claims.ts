import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { CheckedClaim } from "../../../wasm/src/kinds/contest.js";
import { formatRecomputed } from "../../../wasm/src/wording/contest.js";
import { embedButton } from "../figure/embed-button.js";
import { TaskWatcher } from "../figure/task-watcher.js";
import { StudyWidget } from "../study-widget.js";
import { widgetStyles } from "../styles.js";

/** The paper's figures beside the published preset's. */
@customElement("cliolab-contest-claims")
export class ContestClaims extends StudyWidget<"contest"> {
  static override styles = [
    widgetStyles,
    css`
      table {
        width: 100%;
        border-collapse: collapse;
        font-size: var(--small);
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 0.35rem 0.3rem;
        border-bottom: 1px solid var(--rule);
        text-align: right;
        vertical-align: top;
      }
      :is(th, td):first-child {
        text-align: left;
      }
      .hint {
        display: block;
        font-weight: 400;
      }
      .departs {
        background: var(--notice);
      }
      @media (width < 40rem) {
        tr {
          display: grid;
          grid-template-columns: 1fr 1.6fr 1.6fr;
          border-bottom: 1px solid var(--rule);
        }
        th,
        td {
          padding-block: 0.2rem;
          border: 0;
        }
        th:first-child {
          grid-column: 1 / -1;
        }
        tr > :nth-child(2) {
          text-align: left;
        }
      }
    `,
  ];

  protected override readonly studyName = "second-punic-war";
  readonly #watcher = new TaskWatcher(this, () => this.session.tasks);

  protected override render(): TemplateResult {
    const { result, error } = this.#watcher.want("run", {
      study: this.session.study,
      preset: "published",
      changes: {},
    });
    const claims = result?.claims ?? [];
    const count = (verdict: CheckedClaim["verdict"]): number =>
      claims.filter((claim) => claim.verdict === verdict).length;
    return html`<section class="card stack" aria-label="The published figures">
      <div>
        <p class="heading">The published figures, recomputed</p>
        <p>
          ${result ? `Of ${String(claims.length)} figures, ${String(count("follows"))} follow from the formulas of the paper’s program, ${String(count("within sampling error"))} lie within sampling error, and ${String(count("does not follow"))} do not follow.` : (error?.message ?? "Working…")}
        </p>
      </div>
      <table>
        <thead>
          <tr>
            ${["Figure", "Printed", "Recomputed", "Verdict"].map((title) => html`<th scope="col">${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${claims.map(
            (claim) =>
              html`<tr class=${claim.verdict === "does not follow" ? "departs" : ""}>
                <th scope="row">${claim.title}<span class="hint">${claim.note}</span></th>
                <td>${claim.printed}</td>
                <td>${formatRecomputed(claim)}</td>
                <td>${claim.verdict}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="end">${embedButton(this)}</p>
    </section>`;
  }
}
