import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatFixed } from "../../../wasm/src/format.js";
import {
  describeDraws,
  formatDiscrepancies,
  formatDiscrepancy,
} from "../../../wasm/src/wording/allocation.js";
import { drawsPanel, indicatorPanel } from "../../charts/allocation/curves.js";
import { INK, RECORD } from "../../charts/palette.js";
import { control } from "../controls/board.js";
import type { Range } from "../controls/inputs.js";
import type { FigureContent } from "../figure/content.js";
import { AllocationFigure } from "./allocation-figure.js";

@customElement("cliolab-allocation-draws")
export class PublishedDraws extends AllocationFigure {
  protected readonly heading = "The published figure among its own draws";
  protected readonly layout = { panels: 1, leastWidth: 280, height: 250 };

  protected content(): FigureContent | undefined {
    const { result } = this.watcher.want("run", { study: this.session.study, preset: "published" });
    const spread = result?.entities.find(({ name }) => name === result.focus.name)?.spread
      ?.discrepancy;
    if (!result?.focus.histogram || !spread) return undefined;
    const { name, discrepancy, histogram, indicators } = result.focus;
    const tension = indicators.tension?.spread?.interval.map(formatCount).join(" to ") ?? "";
    const width = (histogram.high - histogram.low) / histogram.shares.length;
    return {
      reading: `The paper’s ${formatDiscrepancy(discrepancy, 1)} is one random draw. Its own model averages ${formatDiscrepancy(spread.mean)}, and 95% of draws run from ${formatDiscrepancies(spread.interval)}. The tension that it derives runs from ${tension}.`,
      panels: [
        drawsPanel(`${name}’s discrepancy`, histogram, discrepancy ?? 0, this.colourOf(name)),
      ],
      legend: [
        { label: `${formatCount(result.draws)} draws`, colour: this.colourOf(name) },
        { label: "The draw that was published", colour: INK, mark: "tick" },
      ],
      table: () => ({
        columns: ["From, %", "To, %", "Share of the draws"],
        rows: histogram.shares.map((share, index) => [
          histogram.low + index * width,
          histogram.low + (index + 1) * width,
          share,
        ]),
      }),
      note: describeDraws(result),
      source: result,
    };
  }
}

const CONSTANTS = {
  scale: { label: "Scale of tension", min: 5, max: 200, step: 1, digits: 0 },
  exponent: { label: "Exponent", min: 0.5, max: 3, step: 0.1, digits: 1 },
  intercept: { label: "Intercept of conflict", min: -10, max: 0, step: 0.1, digits: 1 },
  slope: { label: "Slope of conflict", min: 0, max: 2, step: 0.01, digits: 2 },
  rate: { label: "Incidents per unit", min: 0, max: 5, step: 0.1, digits: 1 },
};

@customElement("cliolab-allocation-conflict")
export class ConflictCurve extends AllocationFigure {
  protected readonly heading = "From a discrepancy to a war: the authors’ assumption";
  protected readonly layout = { panels: 3, leastWidth: 240, height: 220 };

  /** They start at the published values. */
  get #ranges(): Record<string, Range> {
    const published = this.session.study.presets?.published?.changes as
      { indicators?: { constants: Record<string, number> } } | undefined;
    return Object.fromEntries(
      Object.entries(CONSTANTS).map(([key, range]) => [
        key,
        {
          ...range,
          initial: published?.indicators?.constants[key] ?? range.min,
          format: (value: number) => formatFixed(value, range.digits),
        },
      ]),
    );
  }

  protected override controls(): TemplateResult {
    const ranges = this.#ranges;
    const restore = (): void => {
      this.session.show(
        Object.fromEntries(Object.entries(ranges).map(([key, { initial }]) => [key, initial])),
      );
    };
    return html`<div class="fields" .style=${"--field-width: 14rem"}>
      ${this.sliders(ranges)}
      <div class="row">
        <button ${control("The authors’ constants")} @click=${restore}>
          The authors’ constants
        </button>
      </div>
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const constants = Object.fromEntries(
      Object.entries(this.#ranges).map(([key, range]) => [key, this.position(key, range)]),
    );
    const { result } = this.watcher.want("run", {
      study: this.session.study,
      preset: "published",
      changes: { draws: 0, indicators: { constants } },
    });
    if (!result) return undefined;
    const { name, discrepancy, indicators } = result.focus;
    const all = Object.values(indicators);
    const { tension, incidents, conflict } = indicators;
    return {
      reading: `With these constants, a discrepancy of ${formatDiscrepancy(discrepancy, 1)} gives a tension of ${formatFixed(tension?.value ?? 0)}, ${formatFixed(incidents?.value ?? 0, 1)} incidents a year, and a probability of conflict of ${formatFixed(100 * (conflict?.value ?? 0), 1)}%. The constants decide that, and no data informed them.`,
      panels: all.map((indicator) =>
        indicatorPanel(indicator, `${name}’s discrepancy`, discrepancy ?? 0, this.colourOf(name)),
      ),
      legend: [
        { label: "Assumed, not estimated", colour: RECORD, mark: "line" },
        { label: "At the published discrepancy", colour: this.colourOf(name), mark: "dot" },
      ],
      table: () => ({
        columns: ["Discrepancy, %", ...all.map(({ title }) => title)],
        rows: (all[0]?.curve ?? []).map(([at], index) => [
          at,
          ...all.map(({ curve }) => curve[index]?.[1] ?? null),
        ]),
      }),
      note: "Tension is 1 + (discrepancy ÷ scale) to the exponent, and the probability is the logistic of intercept + slope × tension. Nothing in it refers to a span of years. It is illustrative, and no forecast.",
      source: result,
    };
  }
}
