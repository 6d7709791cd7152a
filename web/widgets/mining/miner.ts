import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import lexicon from "../../../data/lexicons/wikipedia.json" with { type: "json" };
import { LabError } from "../../../wasm/src/errors.js";
import type { MinedRecord, MinedRecords } from "../../../wasm/src/kinds/mining.js";
import { USUAL_LIMIT, WIKIDATA_API, WIKIPEDIA_API } from "../../../wasm/src/mining/addresses.js";
import { Miner } from "../../../wasm/src/mining/miner.js";
import { countOf } from "../../../wasm/src/wording/mining.js";
import { sharedLab } from "../../state/engine.js";
import { segments } from "../controls/inputs.js";
import { asNumber } from "../controls/text-field.js";
import { StudyWidget } from "../study-widget.js";
import "./review.js";
import { miningStyles } from "./styles.js";

const SOURCES = [
  { value: false, label: "Paste wikitext" },
  { value: true, label: "Fetch by title" },
];

const hostOf = (address: string): string => URL.parse(address)?.host ?? address;

/** Adds battles from Wikipedia to a network study, each once the reader has reviewed it. */
@customElement("cliolab-wiki-miner")
export class WikiMiner extends StudyWidget<"network"> {
  static override styles = miningStyles;

  @property({ attribute: "wikipedia-api" }) wikipedia = WIKIPEDIA_API;
  @property({ attribute: "wikidata-api" }) wikidata = WIKIDATA_API;
  protected override readonly studyName = "war-as-network";

  @state() private fetches = false;
  @state() private startsAfresh = false;
  @state() private work?: AbortController;
  @state() private status = "";
  @state() private fault = "";
  @state() private notes: string[] = [];
  @state() private records: MinedRecord[] = [];
  @state() private reviewed = 0;
  #accepted = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work?.abort();
  }

  protected override render(): TemplateResult {
    const record = this.records[this.reviewed];
    return html`<div class="stack">
      <form class="stack" .style=${record ? "display: none" : ""} @submit=${this.#mine}>
        ${segments("Source", SOURCES, this.fetches, (fetches) => (this.fetches = fetches))}
        ${this.fetches ? this.#titleFields() : this.#pasteFields()}
        <div class="row">
          <button class="main">${this.work ? "Cancel" : this.fetches ? "Fetch" : "Read"}</button>
        </div>
      </form>
      <p class="fault" role="alert">${this.fault || nothing}</p>
      <p role="status">${this.status || nothing}</p>
      ${
        this.notes.length > 0
          ? html`<ul class="hint">
              ${this.notes.map((note) => html`<li>${note}</li>`)}
            </ul>`
          : nothing
      }
      ${record && keyed(record, this.#review(record))}
    </div>`;
  }

  #pasteFields(): TemplateResult {
    return html`<label
        ><span class="label">Wikitext of a battle’s article, or of an order of battle</span>
        <textarea
          name="wikitext"
          rows="6"
          required
          spellcheck="false"
          placeholder="{{Infobox military conflict …"
        ></textarea>
      </label>
      <div class="fields">
        <label><span class="label">Title (optional)</span><input type="text" name="title" /></label>
        <label
          ><span class="label">Revision number (optional)</span>
          <input type="text" name="revision" inputmode="numeric"
        /></label>
      </div>
      <p class="hint">
        Copy the text from the article’s “Edit source” or “View source” tab. The revision is under
        “Page information”. What you paste is sent nowhere.
      </p>`;
  }

  #titleFields(): TemplateResult {
    return html`<label
        ><span class="label">Titles or categories, one on each line</span>
        <textarea
          name="titles"
          rows="4"
          required
          spellcheck="false"
          placeholder=${"Battle of Hastings\nCategory:Battles of the Second Punic War"}
        ></textarea>
      </label>
      <p class="notice">
        Fetch sends these titles, and those that their articles link to, to
        ${hostOf(this.wikipedia)}. It asks ${hostOf(this.wikidata)} for missing coordinates. Both
        see your IP address, and nothing of your study. It takes at most ${USUAL_LIMIT} articles and
        as many orders of battle.
      </p>`;
  }

  #review(record: MinedRecord): TemplateResult {
    const { data } = this.session.description ?? {};
    const targets = [
      { value: false, label: data?.name ?? "" },
      { value: true, label: "A new graph" },
    ];
    const left = this.records.length - this.reviewed;
    return html`<cliolab-wiki-review
        .record=${record}
        position="Record ${this.reviewed + 1} of ${this.records.length}"
        .accept=${this.#accept}
        .skip=${() => this.#advance(`Skipped “${record.title}”.`)}
      >
        ${
          data?.simulated
            ? html`<p class="hint">It begins a new graph, in place of the simulated war.</p>`
            : segments(
                "Add it to",
                targets,
                this.startsAfresh,
                (afresh) => (this.startsAfresh = afresh),
              )
        }
      </cliolab-wiki-review>
      ${
        left > 1
          ? html`<p>
              <button class="quiet" @click=${() => this.#advance("Skipped the rest.", [], left)}>
                Skip all ${left} that are left
              </button>
            </p>`
          : nothing
      }`;
  }

  #request(form: FormData, signal: AbortSignal): Promise<MinedRecords> {
    const miner = new Miner(sharedLab(), lexicon);
    const text = (name: string): string => (form.get(name) as string).trim();
    if (this.fetches) {
      const { wikipedia, wikidata } = this;
      const titles = text("titles")
        .split("\n")
        .filter((title) => title.trim() !== "");
      const onStatus = (status: string): void => void (this.status = status);
      return miner.fetch(titles, { wikipedia, wikidata, signal, onStatus });
    }
    const revision = text("revision") === "" ? undefined : asNumber(text("revision"));
    return miner.read({ wikitext: text("wikitext"), title: text("title") || undefined, revision });
  }

  readonly #mine = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (this.work) {
      this.work.abort();
      return;
    }
    const { signal } = (this.work = new AbortController());
    [this.fault, this.status, this.notes] = ["", "", []];
    try {
      const mined = await this.#request(new FormData(event.target as HTMLFormElement), signal);
      signal.throwIfAborted();
      [this.records, this.notes, this.reviewed, this.#accepted] = [
        mined.records,
        mined.notes,
        0,
        0,
      ];
      this.status =
        mined.records.length > 0
          ? `${countOf(mined.records.length, "record")} to review.`
          : "Nothing was found.";
    } catch (error) {
      this.status = signal.aborted ? "Cancelled." : "";
      if (!signal.aborted) this.fault = LabError.from(error).message;
    } finally {
      this.work = undefined;
    }
  };

  readonly #accept = async (record: MinedRecord): Promise<void> => {
    const { data } = this.session.document;
    const isKept = !this.startsAfresh && !this.session.description?.data.simulated;
    const { graph, notes } = await new Miner(sharedLab(), lexicon).merge({
      records: [{ ...record, accept: true }],
      ...(isKept && (data.use === "table" ? { graph: data.table } : { dataset: data.dataset })),
    });
    await this.session.rewrite((study) => {
      study.data = { ...study.data, use: "table", table: graph };
    });
    this.startsAfresh = false;
    this.#accepted++;
    await this.#advance(
      `Added “${record.title}”. The graph has ${countOf(graph.battles.length, "battle")}.`,
      notes,
    );
  };

  async #advance(status: string, notes: string[] = [], count = 1): Promise<void> {
    this.reviewed += count;
    [this.status, this.notes] = [status, notes];
    if (this.reviewed < this.records.length) return;
    if (this.records.length > 1) {
      this.status += ` You accepted ${String(this.#accepted)} of ${String(this.records.length)}.`;
    }
    await this.updateComplete;
    this.renderRoot.querySelector("textarea")?.focus();
  }
}
