import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import type { ContestStudy } from "../../../wasm/src/kinds/contest.js";
import { sideColours } from "../../charts/contest/colours.js";
import type { StudyChanges } from "../../state/settings.js";
import { control } from "../controls/board.js";
import "../controls/cell-table.js";
import {
  cellsOf,
  columnsOf,
  describeShown,
  type EntityRow,
  rowsOf,
  withRow,
} from "../controls/entity-rows.js";
import { ContestEditor } from "./contest-editor.js";

const WORDS = {
  factions: { one: "faction", heading: "The factions: the paper’s unsourced estimates" },
  commanders: { one: "commander", heading: "The commanders: the paper’s scores" },
};

/** Edits the table of the factions or of the commanders, and adds rows to it. */
@customElement("cliolab-contest-table")
export class ContestTable extends ContestEditor {
  @property() of: keyof typeof WORDS = "factions";

  protected form(study: ContestStudy): TemplateResult {
    const { table } = study[this.of];
    const { one, heading } = WORDS[this.of];
    const inWorkbench = this.session.place === "workbench";
    const original = this.session.study[this.of].table;
    const assumed = Object.entries(
      this.of === "commanders" ? (study.commanders.assumed ?? {}) : {},
    );
    const names = [...rowsOf(table).keys()];
    const keys = Object.keys(table.columns);
    const colourOf = sideColours(names);
    const rows = cellsOf(table, original).map(({ name, cells }) => ({
      name: assumed.some(([other]) => other === name) ? `${name} (assumed)` : name,
      colour: colourOf(name),
      cells,
    }));
    const commit = (row: number, column: number, text: string): Promise<void> =>
      this.session.edit(this.#withRow(names[row] ?? "", { [keys[column] ?? ""]: text.trim() }));
    const first = rowsOf(original);
    const added = names.filter((name) => !first.has(name));
    return html`<section class="card stack" aria-label="The ${this.of}">
      <div>
        <p class="heading">${inWorkbench ? `The ${this.of}` : heading}</p>
        <p>Type over any cell. ${table.note} ${describeShown(rows.length, table)}</p>
      </div>
      <cliolab-cell-table
        label="Table of ${this.of}"
        .columns=${columnsOf(table)}
        .rows=${rows}
        .commit=${commit}
      ></cliolab-cell-table>
      <p class="hint">
        A cell can be exact, 7 ± 0.5, a range such as 6–8, or 7 (6–9), which is likeliest at 7.
        ${assumed.map(([name, why]) => `${name}’s row is an assumption. ${why} `)}
      </p>
      <form ${control(`Table of ${this.of}`)} class="row" @submit=${this.#add}>
        <label
          ><span class="label">Name of a new ${one}</span
          ><input type="text" name="name" maxlength="40" autocomplete="off"
        /></label>
        <button>Add ${one}</button>
        ${added.map((name) => html`<button type="button" @click=${() => this.#remove(name)}>Remove ${name}</button>`)}
        <button type="button" @click=${this.#restore}>
          Restore the ${inWorkbench ? "first" : "paper’s"} values
        </button>
      </form>
    </section>`;
  }

  #withRow(name: string, row?: EntityRow): StudyChanges<"contest"> {
    return { [this.of]: { table: withRow(this.session.document[this.of].table, name, row) } };
  }

  /** It starts as a copy of the last row. */
  readonly #add = (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const name = (new FormData(form).get("name") as string).trim();
    const entities = rowsOf(this.session.document[this.of].table);
    return this.attempt(async () => {
      if (name === "") throw LabError.at("", `Give the ${WORDS[this.of].one} a name.`);
      if (entities.has(name)) throw LabError.at("", `“${name}” is already there.`);
      await this.session.edit(this.#withRow(name, [...entities.values()].at(-1)));
      form.reset();
    });
  };

  /** Choices that name a row which is going return to the study's own. */
  #released(isGoing: (name: string) => boolean): StudyChanges<"contest"> {
    const { pairing, comparison } = this.session.document;
    const { one } = WORDS[this.of];
    const isPaired = [pairing.attacker, pairing.defender].some((side) =>
      isGoing(side[one as keyof typeof side]),
    );
    const isCompared = this.of === "commanders" && Object.values(comparison ?? {}).some(isGoing);
    return {
      ...(isPaired && { pairing: undefined }),
      ...(isCompared && { comparison: undefined }),
    };
  }

  #remove(name: string): Promise<void> {
    return this.apply({
      ...this.#released((other) => other === name),
      ...this.#withRow(name),
    });
  }

  readonly #restore = (): Promise<void> => {
    const original = rowsOf(this.session.study[this.of].table);
    return this.apply({
      ...this.#released((name) => !original.has(name)),
      [this.of]: { table: undefined },
    });
  };
}
