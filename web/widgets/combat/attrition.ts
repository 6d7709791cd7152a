import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { AttritionOptions } from "../../../wasm/src/kinds/combat.js";
import { formatCount, formatFixed, formatList, formatPercent } from "../../../wasm/src/format.js";
import { attritionPanels } from "../../charts/combat/attrition.js";
import { INK } from "../../charts/palette.js";
import type { Range } from "../controls/inputs.js";
import type { FigureContent } from "../figure/content.js";
import { CombatFigure, PERIOD_PANELS } from "./combat-figure.js";

const SOLDIERS = { min: 1000, max: 50_000, step: 500, format: formatCount };

const RANGES: Record<keyof AttritionOptions, Range> = {
  red: { ...SOLDIERS, label: "Red soldiers", initial: 10_000 },
  blue: { ...SOLDIERS, label: "Blue soldiers", initial: 15_000 },
  advantage: {
    label: "Red’s advantage, P",
    min: 0.2,
    max: 5,
    step: 0.05,
    initial: 1.5,
    format: (value) => `${formatFixed(value)}×`,
  },
  until: {
    label: "Until one has lost",
    min: 0.05,
    max: 0.95,
    step: 0.05,
    initial: 0.75,
    format: formatPercent,
  },
};

@customElement("cliolab-combat-attrition")
export class AttritionFigure extends CombatFigure {
  protected readonly heading = "One imagined battle under each law";
  protected readonly layout = PERIOD_PANELS;

  protected override controls(): TemplateResult {
    return html`<div class="fields" .style=${"--field-width: 8rem"}>${this.sliders(RANGES)}</div>`;
  }

  protected content(): FigureContent | undefined {
    const at = (key: keyof AttritionOptions): number => this.position(key, RANGES[key]);
    const options = {
      red: at("red"),
      blue: at("blue"),
      advantage: at("advantage"),
      until: at("until"),
    };
    const { study, changes } = this.session.request;
    const { result } = this.watcher.want("attrition", {
      study,
      changes: { laws: changes?.laws },
      options,
    });
    if (!result) return undefined;

    const endings = result.laws.map(({ title, points }) => {
      const { red = 0, blue = 0 } = points.at(-1) ?? {};
      return `${formatCount(red)} against ${formatCount(blue)} (${title.toLowerCase()})`;
    });
    return {
      reading: `Red ends with ${formatList(endings)}.`,
      panels: attritionPanels(result, this.colourOf),
      legend: [
        { label: "Red", colour: INK, mark: "line" },
        { label: "Blue", colour: INK, mark: "dashes" },
      ],
      table: () => ({
        columns: ["Law", "Step", "Red soldiers", "Blue soldiers"],
        rows: result.laws.flatMap(({ title, points }) =>
          points.map(({ step, red, blue }) => [title, step, red, blue]),
        ),
      }),
      note: "An illustration of the equations, not a real battle. Each panel has its own time axis. A law’s own parameters are at the middle of their priors.",
    };
  }
}
