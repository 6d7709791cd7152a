import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import {
  type BattleRow,
  battleSets,
  type CombatStudy,
  type ImportedBattles,
} from "../../../wasm/src/kinds/combat.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { formatCount, formatList } from "../../../wasm/src/format.js";
import { describeData } from "../../../wasm/src/wording/data.js";
import { sharedLab } from "../../state/engine.js";
import { CombatEditor } from "./combat-editor.js";
import { fileStyles } from "../controls/files.js";
import { menu, segments } from "../controls/inputs.js";
import { asNumber } from "../controls/text-field.js";
import { fileSources, sheetsOf, sourceStyles } from "../tables/sources.js";

const MOST_SKIPPED_SHOWN = 50;

const SIMULATION_FIELDS = [
  ["mu", "True μ"],
  ["sigma", "True σ"],
  ["battles", "Battles"],
  ["seed", "Seed of the battles"],
] as const;

/** The study's periods suit a table only if they hold all of its battles. */
function fitsPeriods(battles: BattleRow[], { periods = [] }: CombatStudy): boolean {
  return battles.every(([year]) =>
    periods.some(({ from, to }) => year !== null && year >= valueOf(from) && year <= valueOf(to)),
  );
}

@customElement("cliolab-combat-data")
export class DataEditor extends CombatEditor {
  static override styles = [
    ...CombatEditor.styles,
    fileStyles,
    sourceStyles,
    css`
      ul {
        margin: 0.3rem 0 0;
        padding-left: 1.2rem;
      }
    `,
  ];

  @state() private skipped: ImportedBattles["skipped"] = [];
  @state() private notes: string[] = [];

  /** Reads files that were chosen or dropped, and makes them the study's battles. */
  open(files: File[]): Promise<void> {
    return this.attempt(async () => {
      if (files.length === 0) return;
      const sheets = (await Promise.all(files.map((file) => sheetsOf(file)))).flat();
      const { battles, skipped, notes } = await sharedLab().analyse("import", {
        kind: "combat",
        options: { sheets },
      });
      const table = { name: formatList(files.map((file) => file.name)), battles };
      await this.session.edit({
        data: { use: "table", table },
        ...(!fitsPeriods(battles, this.session.document) && { periods: [] }),
      });
      this.skipped = skipped;
      this.notes = notes;
    });
  }

  protected form({ data, laws }: CombatStudy): TemplateResult {
    const { description, study } = this.session;
    const sets = [
      {
        title: "The paper’s",
        changes: {
          data: { use: "dataset" as const, dataset: study.data.dataset },
          periods: study.periods,
        },
      },
      ...battleSets(study),
    ].map(({ title, changes }) => ({ value: changes.data.dataset ?? "", label: title, changes }));
    const sources = [
      ...(study.data.dataset ? sets : []),
      ...(data.simulation ? [{ value: "simulation", label: "Simulated" }] : []),
      ...(data.table ? [{ value: "table", label: "Your file" }] : []),
    ];
    const choose = (source: string): Promise<void> => {
      if (source === "simulation" || source === "table")
        return this.apply({ data: { use: source } });
      // Each list has periods of its own, but on a return to the same list the reader's are kept.
      const other = sets.find(({ value }) => value === source && value !== data.dataset);
      return this.apply(other?.changes ?? { data: { use: "dataset" } });
    };
    return html`<div class="stack">
      ${segments("Which battles", sources, data.use === "dataset" ? (data.dataset ?? "") : data.use, choose, description && describeData(description))}
      ${description?.data.simulated ? this.#simulation({ data, laws }) : ""}
      <div class="drop" ?hidden=${this.session.place === "workbench"}>
        <p class="label">Your own battles: drop .xlsx or CSV files on the page</p>
        ${fileSources((files) => this.open(files))}
        <p class="hint">
          A header such as year,R0,Rc,B0,Bc, then each army’s soldiers and casualties. Either army
          may come first. The file stays on your machine and is not put in links.
        </p>
        ${data.use === "table" ? this.#skippedRows() : ""}
      </div>
    </div>`;
  }

  #simulation({
    data: { simulation },
    laws,
  }: Pick<CombatStudy, "data" | "laws">): TemplateResult | undefined {
    if (!simulation) return undefined;
    const options = Object.entries(laws).map(([value, law]) => ({
      value,
      label: law.title ?? value,
    }));
    return html`<div class="fields" .style=${"--field-width: 8rem"}>
      ${menu("True law", options, valueOf(simulation.law), (law) => this.apply({ data: { simulation: { law } } }))}
      ${SIMULATION_FIELDS.map(([key, label]) => this.field(label, valueOf(simulation[key]), (text) => ({ data: { simulation: { [key]: asNumber(text) } } })))}
    </div>`;
  }

  #skippedRows(): TemplateResult | undefined {
    if (this.skipped.length + this.notes.length === 0) return undefined;
    const more = this.skipped.length - MOST_SKIPPED_SHOWN;
    return html`<ul class="hint" aria-label="How the file was read">
      ${this.notes.map((note) => html`<li>${note}</li>`)}
      ${this.skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ file, line, reason }) => html`<li>${file}, line ${line} is left out. ${reason}</li>`)}
      ${more > 0 ? html`<li>So are ${formatCount(more)} more.</li>` : ""}
    </ul>`;
  }
}
