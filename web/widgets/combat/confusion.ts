import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import type { CombatDescription } from "../../../wasm/src/kinds/combat.js";
import { describeConfusion } from "../../../wasm/src/wording/confusion.js";
import {
  confusionColumns,
  confusionHeight,
  confusionPanel,
  confusionRows,
} from "../../charts/confusion.js";
import { control } from "../controls/board.js";
import type { FigureContent } from "../figure/content.js";
import { CombatFigure } from "./combat-figure.js";

const UNASKED: FigureContent = {
  reading: "This refights a period’s battles thousands of times, so it waits until you ask.",
  panels: [],
  legend: [],
  table: () => ({ columns: confusionColumns([]), rows: [] }),
  note: "",
};

@customElement("cliolab-combat-confusion")
export class LawConfusion extends CombatFigure {
  protected readonly heading = "Can the laws be told apart at all?";
  protected readonly layout = { panels: 0, leastWidth: 280, height: confusionHeight(3) };

  @state() private asked = false;

  protected override controls(): TemplateResult {
    return html`<div class="row">
      ${this.periodMenu()}
      <button ${control("Compute")} @click=${() => (this.asked = !this.asked)}>
        ${this.asked ? "Hide the confusion matrix" : "Compute the confusion matrix"}
      </button>
    </div>`;
  }

  protected content(description: CombatDescription): FigureContent | undefined {
    if (!this.asked) return UNASKED;
    const options = { period: this.chosenPeriod(description)?.name };
    const { result } = this.watcher.want("confusion", { ...this.session.request, options });
    if (!result) return undefined;
    const { confusion, period } = result;
    const titles = result.models.map(({ title }) => title);
    return {
      reading: describeConfusion(confusion, titles, "law"),
      panels: [
        confusionPanel(`${period.name}: ${formatCount(period.battles)} battles`, confusion, titles),
      ],
      height: confusionHeight(titles.length),
      legend: [],
      table: () => ({ columns: confusionColumns(titles), rows: confusionRows(confusion, titles) }),
      note: `The armies are the period’s and the losses are simulated: ${formatCount(result.runs)} runs from your priors, some taken in turn as the record and judged by the closest hundredth of the rest. They follow your settings, but are always compared as distributions.`,
      source: result,
    };
  }
}
