import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { LabError } from "../../../wasm/src/errors.js";
import { widgetStyles } from "../styles.js";
import { markControl } from "./board.js";

export interface CellColumn {
  title: string;
  unit?: string;
}

export interface CellRow {
  name: string;
  colour: string;
  cells: { text: string; changed: boolean }[];
}

/** A table whose cells count once they are accepted. What is refused stays, with the reason. */
@customElement("cliolab-cell-table")
export class CellTable extends LitElement {
  static override styles = [
    widgetStyles,
    css`
      .scroller {
        overflow-x: auto;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-size: var(--small);
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 2px;
        border-bottom: 1px solid var(--rule);
      }
      thead th {
        padding: 0.25rem 0.5rem;
        text-align: right;
        vertical-align: bottom;
        white-space: nowrap;
      }
      thead .hint {
        display: block;
        font-weight: 400;
      }
      tbody th {
        position: sticky;
        left: 0;
        padding-right: 0.75rem;
        background: var(--surface);
        text-align: left;
        white-space: nowrap;
      }
      .swatch {
        margin-right: 0.4rem;
        vertical-align: -1px;
      }
      input[type="text"] {
        width: 100%;
        min-width: max(5.5rem, var(--letters) * 1ch + 1rem);
        min-height: 1.9rem;
        padding: 0 0.4rem;
        border-color: transparent;
        background: var(--paper);
        text-align: right;
        scroll-margin-left: 7rem;
      }
      input[type="text"]:hover {
        border-color: var(--edge);
      }
      input.changed[type="text"] {
        background: var(--notice);
        font-weight: 600;
      }
      input[aria-invalid="true"][type="text"] {
        border-color: var(--fault);
      }
      .fault {
        margin-top: 0.4rem;
      }
    `,
  ];

  @property() label = "";
  @property({ attribute: false }) columns: CellColumn[] = [];
  @property({ attribute: false }) rows: CellRow[] = [];
  /** Rejects with a LabError to refuse the text. */
  @property({ attribute: false }) commit: (
    row: number,
    column: number,
    text: string,
  ) => Promise<void> = () => Promise.resolve();
  /** By a cell's label: what was typed there and is not yet part of the study, and why not. */
  readonly #drafts = new Map<string, { text: string; reason?: string }>();

  protected override updated(): void {
    markControl(this, { name: this.label });
  }

  protected override render(): TemplateResult {
    const refusals = [...this.#drafts].filter(([, { reason }]) => reason);
    return html`<div class="scroller" role="region" aria-label=${this.label}>
        <table>
          <thead>
            <tr>
              <td></td>
              ${this.columns.map(({ title, unit }) => html`<th scope="col">${title}<span class="hint">${unit}</span></th>`)}
            </tr>
          </thead>
          <tbody>
            ${this.rows.map(
              (row, index) =>
                html`<tr>
                  <th scope="row">
                    <span class="swatch" .style=${`background: ${row.colour}`}></span>${row.name}
                  </th>
                  ${row.cells.map((cell, column) => this.#cell(index, column, cell))}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <div role="alert">
        ${refusals.map(([label, { reason }]) => html`<p class="fault">${label}: ${reason}</p>`)}
      </div>`;
  }

  #cell(row: number, column: number, { text, changed }: CellRow["cells"][number]): TemplateResult {
    const label = `${this.rows[row]?.name ?? ""}, ${this.columns[column]?.title ?? ""}`;
    const draft = this.#drafts.get(label);
    const keep = ({ target }: Event): void => {
      this.#drafts.set(label, { ...draft, text: (target as HTMLInputElement).value });
    };
    const submit = async ({ target }: Event): Promise<void> => {
      const typed = (target as HTMLInputElement).value;
      try {
        await this.commit(row, column, typed);
        if (this.#drafts.get(label)?.text === typed) this.#drafts.delete(label);
      } catch (error) {
        this.#drafts.set(label, { text: typed, reason: LabError.from(error).reason });
      }
      this.requestUpdate();
    };
    return html`<td>
      <input
        type="text"
        class=${changed ? "changed" : ""}
        .style=${`--letters: ${String(Math.min(text.length, 24))}`}
        autocomplete="off"
        spellcheck="false"
        aria-label=${label}
        aria-invalid=${draft?.reason !== undefined}
        .value=${live(draft?.text ?? text)}
        @input=${keep}
        @change=${submit}
      />
    </td>`;
  }
}
