import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { BattleGraph } from "../../../wasm/src/kinds/battle-graph.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import type { WarStudy } from "../../../wasm/src/kinds/war.js";
import { describeWar } from "../../../wasm/src/wording/war.js";
import { sharedLab } from "../../state/engine.js";
import type { StudyChanges } from "../../state/settings.js";
import { EditorWidget } from "../controls/editor-widget.js";
import { filePicker, fileStyles, takeDrops } from "../controls/files.js";
import { segments } from "../controls/inputs.js";
import { panelStyles } from "../controls/panel-styles.js";
import { asNumber } from "../controls/text-field.js";
import "../sharing.js";

type DataChanges = StudyChanges<"network">["data"];

const SOURCES = {
  wwii: { label: "Second World War", data: { use: undefined, dataset: undefined } },
  "cdb90-graph": { label: "CDB90", data: { use: undefined, dataset: "cdb90-graph" } },
  simulation: { label: "A simulated war", data: { use: "simulation", dataset: undefined } },
  table: { label: "Your file", data: { use: "table", dataset: undefined } },
} as const satisfies Record<string, { label: string; data: DataChanges }>;

const SIMULATION_FIELDS = [
  ["commander_effect", "Spread of commanders"],
  ["unit_effect", "Spread of units"],
  ["battles", "Battles"],
  ["seed", "Seed of the war"],
] as const;

const NETWORK_FIELDS = [
  ["epochs", "Most epochs"],
  ["patience", "Patience, in epochs"],
  ["seeds", "Seeds"],
] as const;

const PICKER = {
  label: "Your own war: choose a battle-graph file, or drop it on the page",
  accept: ".json,application/json",
};

const EXAMPLE = `{"battles": [{"name": "…", "start": "1812-09-07", "winner": "side_1", "sides": [{"nations": ["…"], "commanders": ["…"]}, {…}]}]}`;

function noneOf(object: object): Record<string, undefined> {
  return Object.fromEntries(Object.keys(object).map((key) => [key, undefined]));
}

/** Chooses the war. With `drop-target`, a file dropped anywhere on the page comes here. */
@customElement("cliolab-network-data")
export class DataEditor extends EditorWidget<"network"> {
  static override styles = [...EditorWidget.styles, fileStyles];

  protected override readonly studyName = "war-as-network";
  #connection?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    if (this.session.place === "workbench") return;
    takeDrops(this, signal, (files) => {
      this.scrollIntoView({ block: "center" });
      return this.#open(files);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected form({ data }: WarStudy): TemplateResult {
    const { description } = this.session;
    const options = Object.entries(SOURCES)
      .filter(([name]) => name !== "table" || this.#file)
      .map(([name, source]) => ({ value: source, label: source.label, name }));
    const chosen = options.find(
      ({ name }) => name === (data.use === "dataset" ? data.dataset : data.use),
    );
    const simulation = SIMULATION_FIELDS.map(([key, label]) =>
      this.field(label, data.simulation?.[key] ?? "", (text) => ({
        data: { simulation: { [key]: asNumber(text) } },
      })),
    );
    return html`<section class="card stack" aria-label="Data">
      ${segments("Which war", options, chosen?.value, (source) => this.attempt(() => this.#use(source?.data)), description ? describeWar(description) : " ")}
      ${
        description?.data.simulated && data.use !== "table"
          ? html`<div class="fields" .style=${"--field-width: 8rem"}>${simulation}</div>
              <p class="hint">
                A spread is the standard deviation of the planted effects, in log odds. Set it to 0,
                and the model should find nothing.
              </p>`
          : ""
      }
      <div class="drop" ?hidden=${this.session.place === "workbench"}>
        ${filePicker(PICKER, (files) => this.#open(files))}
        <p class="hint">
          JSON such as <code>${EXAMPLE}</code>. The file stays on your machine and is not put in
          links.
        </p>
      </div>
    </section>`;
  }

  get #file(): object | undefined {
    return this.session.request.changes?.data?.table ?? undefined;
  }

  /** The names that were chosen in one war mean nothing in another. */
  async #use(data: DataChanges): Promise<void> {
    const { session } = this;
    // Unless they came in a link that asks for the file.
    const isAwaited = data?.use === "table" && session.notices.length > 0;
    await session.edit({ data });
    if (!isAwaited) session.show(noneOf(session.settings.view));
  }

  #open([file]: File[]): Promise<void> {
    return this.attempt(async () => {
      if (!file) return;
      const { checkFileSize, decodeText } = await import("../../../wasm/src/sheet.js");
      checkFileSize(file.name, file.size);
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      const parsed: unknown = await sharedLab().analyse("parse", {
        options: { name: file.name, text },
      });
      // Changes merge, so the parts of an earlier file are taken back.
      const table = { ...noneOf(this.#file ?? {}), name: file.name, ...(parsed as BattleGraph) };
      await this.#use({ ...SOURCES.table.data, table });
    });
  }
}

/** The procedure, the networks' settings and the buttons for sharing. */
@customElement("cliolab-network-settings")
export class Settings extends EditorWidget<"network"> {
  static override styles = [...EditorWidget.styles, panelStyles];

  protected override readonly studyName = "war-as-network";

  protected form({ networks = {}, seed = 1 }: WarStudy): TemplateResult {
    const presets = [
      { value: "default", label: "After the checks" },
      { value: "published", label: "As published" },
    ];
    const choose = (preset: string) =>
      this.apply({ model: undefined, test: undefined, networks: { features: undefined } }, preset);
    return html`<section class="card" aria-label="Settings">
      ${this.session.study.presets?.published && segments("Procedure", presets, this.session.settings.preset, choose, "As published, the what-ifs are put to HGT, the networks get the leaky features, and the test is the split.")}
      <details ?open=${this.session.place === "workbench"}>
        <summary>Training</summary>
        <div class="fields" .style=${"--field-width: 8rem"}>
          ${NETWORK_FIELDS.map(([key, label]) => this.field(label, valueOf(networks[key] ?? ""), (text) => ({ networks: { [key]: asNumber(text) } })))}
          ${this.field("Seed", valueOf(seed), (text) => ({ seed: asNumber(text) }))}
        </div>
      </details>
      <cliolab-sharing></cliolab-sharing>
    </section>`;
  }
}
