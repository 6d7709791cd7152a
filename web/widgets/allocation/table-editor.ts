import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { AllocationStudy } from "../../../wasm/src/kinds/allocation.js";
import { entityColours } from "../../charts/allocation/colours.js";
import { control } from "../controls/board.js";
import "../controls/cell-table.js";
import { cellsOf, columnsOf, describeShown, withRow } from "../controls/entity-rows.js";
import { AllocationEditor } from "./allocation-editor.js";

@customElement("cliolab-allocation-table")
export class TableEditor extends AllocationEditor {
  protected form({ table }: AllocationStudy): TemplateResult {
    const { study } = this.session;
    const inWorkbench = this.session.place === "workbench";
    const cells = cellsOf(table, study.table);
    const colourOf = entityColours(cells.map(({ name }) => name));
    const rows = cells.map((row) => ({ ...row, colour: colourOf(row.name) }));
    const commit = (row: number, column: number, text: string): Promise<void> => {
      const key = Object.keys(table.columns)[column] ?? "";
      const name = rows[row]?.name ?? "";
      return this.session.edit({ table: withRow(table, name, { [key]: text.trim() }) });
    };
    const isChanged = rows.some((row) => row.cells.some((cell) => cell.changed));
    return html`<section class="card stack" aria-label="The table">
      <div>
        <p class="heading">
          ${inWorkbench ? "The table" : "The paper’s unsourced estimates, for about 1890"}
        </p>
        <p>Type over any cell. ${table.note} ${describeShown(rows.length, table)}</p>
      </div>
      <cliolab-cell-table
        label="Estimates"
        .columns=${columnsOf(table)}
        .rows=${rows}
        .commit=${commit}
      ></cliolab-cell-table>
      <div class="row ends">
        <p class="hint">
          A cell can be exact, 37.9 ± 1.2 (normal), 10–12 (anywhere in a range), 11 (10–15)
          (likeliest at 11) or 200&nbsp;×/&nbsp;1.5 (log-normal). No draw falls below 0 unless a
          cell of its column does.
        </p>
        <button
          ${control("Estimates")}
          ?disabled=${!isChanged}
          @click=${() => this.apply({ table: undefined })}
        >
          Restore the ${inWorkbench ? "first" : "paper’s"} values
        </button>
      </div>
    </section>`;
  }
}
