import * as Plot from "@observablehq/plot";
import { formatPercent, formatSignificant } from "../../../wasm/src/format.js";
import type { AbcParameter, AbcPrediction, AbcResult } from "../../../wasm/src/kinds/abc.js";
import type { Histogram } from "../../../wasm/src/kinds/study.js";
import { type ColourOf, INK, PAPER, RECORD } from "../palette.js";
import { type Panel, X_AXIS, Y_AXIS } from "../panel.js";

/** With more rows than this, dots would run together. */
const MOST_DOTS = 100;

const wholeTick = (value: number): string => (Number.isInteger(value) ? String(value) : "");

function bars({ low, high, shares }: Histogram) {
  const width = (high - low) / shares.length;
  return shares.map((share, i) => ({ from: low + i * width, to: low + (i + 1) * width, share }));
}

function outline(histogram: Histogram, stroke: string, strokeWidth: number): Plot.Markish {
  const corners = bars(histogram).flatMap(({ from, to, share }) => [
    [from, share],
    [to, share],
  ]);
  return Plot.line(corners, { stroke, strokeWidth });
}

/** The kept runs' values over the prior's, and after regression. */
export function posteriorPanel(parameter: AbcParameter, colour: string, truth?: number): Panel {
  const { name, prior, posterior, adjusted } = parameter;
  const place = { x1: "from", x2: "to", y: "share" };
  return {
    title: name,
    plot: (width) => ({
      x: {
        ...X_AXIS,
        label: name,
        ticks: width / 80,
        tickFormat: (x: number) => formatSignificant(x, 6),
      },
      y: { ...Y_AXIS, label: "Share of runs", ticks: 4, tickFormat: formatPercent },
      marks: [
        Plot.rectY(bars(prior), { ...place, fill: RECORD, fillOpacity: 0.3 }),
        Plot.rectY(bars(posterior.histogram), { ...place, fill: colour, fillOpacity: 0.65 }),
        adjusted && outline(adjusted.histogram, INK, 1.25),
        truth === undefined
          ? null
          : Plot.ruleX([truth], { stroke: INK, strokeDasharray: "4 3", strokeWidth: 1.5 }),
      ],
    }),
  };
}

/** One observed column, over the band in which a model's fresh runs fall. */
export function predictionPanel(
  name: string,
  observed: (number | null)[],
  { low, median, high }: AbcPrediction["columns"][string],
  colour: string,
): Panel {
  const rows = observed.map((value, i) => ({
    row: i + 1,
    value,
    low: low[i],
    median: median[i],
    high: high[i],
  }));
  const band = { x: "row", y1: "low", y2: "high" };
  const hasDots = rows.length <= MOST_DOTS;
  return {
    title: name,
    plot: (width) => ({
      x: {
        ...X_AXIS,
        label: "Row of the data",
        ticks: width / 70,
        tickFormat: wholeTick,
        domain: [0.5, rows.length + 0.5],
      },
      y: { ...Y_AXIS, label: name, ticks: 5, nice: true },
      marks: [
        rows.length > 1
          ? Plot.areaY(rows, { ...band, fill: colour, fillOpacity: 0.22 })
          : Plot.ruleX(rows, { ...band, stroke: colour, strokeOpacity: 0.22, strokeWidth: 30 }),
        Plot.lineY(rows, { x: "row", y: "median", stroke: colour, strokeWidth: 2 }),
        Plot.lineY(rows, { x: "row", y: "value", stroke: INK, strokeWidth: 1 }),
        Plot.dot(rows, { x: "row", y: "value", r: hasDots ? 2.2 : 0.8, fill: INK }),
      ],
    }),
  };
}

/** Each model's probability as the tolerance shrinks. */
export function generationsPanel({ generations, models }: AbcResult, colourOf: ColourOf): Panel {
  const points = models.flatMap(({ name }, model) =>
    generations.map(({ probabilities, tolerance }, i) => ({
      generation: i + 1,
      probability: probabilities[model],
      colour: colourOf(name),
      tooltip: `Tolerance ${formatSignificant(tolerance)}`,
    })),
  );
  const at = { x: "generation", y: "probability" };
  return {
    title: "As the tolerance shrinks",
    plot: (width) => ({
      x: { ...X_AXIS, label: "Generation", ticks: width / 70, tickFormat: wholeTick },
      y: { ...Y_AXIS, label: "Probability", domain: [0, 1], ticks: 4, tickFormat: formatPercent },
      marginLeft: 58,
      marks: [
        Plot.line(points, { ...at, stroke: "colour", z: "colour", strokeWidth: 2 }),
        Plot.dot(points, { ...at, fill: "colour", stroke: PAPER, r: 3.5, title: "tooltip" }),
      ],
    }),
  };
}
