import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { AllocationResult } from "../../../wasm/src/kinds/allocation.js";
import {
  describeDraws,
  describeError,
  formatDiscrepancies,
  formatDiscrepancy,
  heldOut,
} from "../../../wasm/src/wording/allocation.js";
import { INK, MUTED } from "../../charts/palette.js";
import { type RowMark, rowsHeight, rowsPanel } from "../../charts/rows.js";
import { control } from "../controls/board.js";
import type { FigureContent, LegendEntry } from "../figure/content.js";
import { AllocationFigure } from "./allocation-figure.js";
import { priorSlider } from "./prior-slider.js";
import {
  ACTUAL_ENTRY,
  describeFocus,
  PROJECTED_ENTRY,
  SHARE_AXIS,
  SHARE_COLUMNS,
  shareMarks,
  shareRows,
} from "./share-marks.js";

const IN_SAMPLE_ENTRY: LegendEntry = { label: "In sample", colour: MUTED, mark: "ring" };
const PINNED_ENTRY: LegendEntry = { label: "Pinned", colour: INK, mark: "tick" };

function pinnedMarks(
  pinned: AllocationResult | undefined,
  key: "share" | "discrepancy",
): RowMark[] {
  return (pinned?.entities ?? []).flatMap((entity) => {
    const value = heldOut(entity)[key];
    return value === null ? [] : [{ row: entity.name, value, colour: INK, shape: "tick" as const }];
  });
}

@customElement("cliolab-allocation-shares")
export class Shares extends AllocationFigure {
  protected readonly heading = "Shares under your settings";
  protected readonly layout = { panels: 2, leastWidth: 320, height: rowsHeight(7) };

  @state() private pinned?: AllocationResult;
  #latest?: AllocationResult;

  protected override controls(): TemplateResult {
    const toggle = (): void => {
      this.pinned = this.pinned ? undefined : this.#latest;
    };
    return html`<div class="fields" .style=${"--field-width: 15rem"}>
      ${priorSlider(this.session)}
      <div class="row">
        <button ${control("Pin")} @click=${toggle}>
          ${this.pinned ? "Unpin the earlier result" : "Pin this result to compare"}
        </button>
      </div>
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const result = this.run(this.session.request);
    if (!result) return undefined;
    this.#latest = result;

    const { pinned } = this;
    const isFitted = result.folds > 0;
    const rows = result.entities.map(({ name }) => name);
    const focus = result.entities.find(({ name }) => name === result.focus.name);
    const spread = focus && heldOut(focus).discrepancies;
    const before = pinned
      ? ` Pinned: ${formatDiscrepancy(pinned.focus.discrepancy, 1)} for ${pinned.focus.name}.`
      : "";
    return {
      reading: `${isFitted ? "Held out, " : ""}${result.focus.name} is projected ${describeFocus(result)}${spread ? ` (${formatDiscrepancies(spread.interval)})` : ""}. ${describeError(result)}${before}`,
      panels: [
        rowsPanel({
          title: isFitted ? "Discrepancy, held out" : "Discrepancy",
          axis: "Projected over historical",
          rows,
          marks: [...this.#discrepancyMarks(result), ...pinnedMarks(pinned, "discrepancy")],
          reference: 0,
          format: (value) => formatDiscrepancy(value),
        }),
        rowsPanel({
          title: isFitted ? "Share, held out" : "Share",
          axis: SHARE_AXIS,
          rows,
          marks: [...shareMarks(result, this.colourOf), ...pinnedMarks(pinned, "share")],
        }),
      ],
      height: rowsHeight(rows.length),
      legend: [
        PROJECTED_ENTRY,
        ...(isFitted ? [IN_SAMPLE_ENTRY] : []),
        ACTUAL_ENTRY,
        ...(pinned ? [PINNED_ENTRY] : []),
      ],
      table: () => ({ columns: SHARE_COLUMNS, rows: shareRows(result) }),
      note: [describeDraws(result), ...result.notes].join(" "),
      source: result,
    };
  }

  #discrepancyMarks({ entities, folds }: AllocationResult): RowMark[] {
    return entities.flatMap((entity): RowMark[] => {
      const { discrepancy, discrepancies } = heldOut(entity);
      if (discrepancy === null || entity.discrepancy === null) return [];
      const mark = (value: number, how: string): RowMark => ({
        row: entity.name,
        value,
        colour: this.colourOf(entity.name),
        tooltip: `${entity.name}${how}: ${formatDiscrepancy(value, 1)}`,
      });
      const projected = { ...mark(discrepancy, ""), interval: discrepancies?.interval };
      return folds > 0
        ? [{ ...mark(entity.discrepancy, ", in sample"), shape: "ring" }, projected]
        : [projected];
    });
  }
}
