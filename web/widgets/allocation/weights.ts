import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatFixed, formatList } from "../../../wasm/src/format.js";
import type { MethodWeights } from "../../../wasm/src/kinds/allocation.js";
import { HUES, INK } from "../../charts/palette.js";
import { domainOf, type RowMark, rowsHeight, rowsPanel } from "../../charts/rows.js";
import type { FigureContent } from "../figure/content.js";
import { AllocationFigure } from "./allocation-figure.js";
import { priorSlider } from "./prior-slider.js";

function marksOf({ weights, ranges, sd }: MethodWeights, rows: string[]): RowMark[] {
  return rows.map((row, j) => ({
    row,
    value: weights[j] ?? 0,
    interval: ranges[j],
    colour: HUES[0],
    shape: "bar",
    tooltip: `${row}: ${formatFixed(weights[j] ?? 0, 3)}${sd ? ` (posterior sd ${formatFixed(sd[j] ?? 0, 3)})` : ""}`,
  }));
}

@customElement("cliolab-allocation-weights")
export class Weights extends AllocationFigure {
  protected readonly heading = "The weights, by five methods";
  protected readonly layout = { panels: 5, leastWidth: 270, height: rowsHeight(6, 20) };

  protected override controls(): TemplateResult {
    return html`<div class="fields" .style=${"--field-width: 15rem"}>
      ${priorSlider(this.session)}<span></span>
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const result = this.whenCalm("weights", this.session.request);
    if (!result) return undefined;
    const { methods } = result;
    const rows = result.factors.map(({ title }) => title);
    const domain = domainOf(methods.flatMap((method) => marksOf(method, rows)));
    const favourites = new Set(
      methods.map(({ weights }) => rows[weights.indexOf(Math.max(...weights))] ?? ""),
    );
    const errors = methods.map(({ error }) => error.held_out);
    const leaders =
      favourites.size === 1
        ? `Every method puts ${[...favourites].join("")} first.`
        : `The methods disagree on what matters most: ${formatList([...favourites])}.`;
    return {
      reading: `${leaders} Held out, their mean errors run from ${formatFixed(Math.min(...errors), 1)} to ${formatFixed(Math.max(...errors), 1)} points.`,
      panels: methods.map((method) =>
        rowsPanel({
          title: `${method.title}: error ${formatFixed(method.error.held_out, 1)}`,
          axis: "Weight",
          rows,
          marks: marksOf(method, rows),
          domain,
        }),
      ),
      height: rowsHeight(rows.length, 20),
      legend: [
        { label: "Fitted to all", colour: HUES[0] },
        { label: "Range as each row is left out", colour: INK, mark: "line" },
      ],
      table: () => ({
        columns: [
          "Method",
          "Factor",
          "Weight",
          "Least",
          "Greatest",
          "Posterior sd",
          "Error held out",
          "Error in sample",
        ],
        rows: methods.flatMap(({ title, weights, ranges, sd, error }) =>
          rows.map((factor, j) => [
            title,
            factor,
            weights[j] ?? null,
            ...(ranges[j] ?? []),
            sd?.[j] ?? null,
            error.held_out,
            error.in_sample,
          ]),
        ),
      }),
      note: [
        "Each method runs alone here. Attention’s weights are averaged over the rows. Where factors rise and fall together, a weight is not the effect of its factor.",
        ...result.notes,
      ].join(" "),
      source: result,
    };
  }
}
