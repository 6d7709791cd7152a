import type { PropertyValues } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import { DOING } from "../../charts/causal/colours.js";
import { rowsHeight, rowsPanel } from "../../charts/rows.js";
import type { FigureContent } from "../figure/content.js";
import { CausalFigure } from "./causal-figure.js";
import type { Question } from "./question.js";
import { formatNumber } from "./wording.js";

/** It shows itself only for a model that has data. */
@customElement("cliolab-causal-fitted")
export class FittedFigure extends CausalFigure {
  protected readonly heading = "The fitted coefficients";
  protected readonly layout = { panels: 1, leastWidth: 300, height: rowsHeight(11, 26) };
  protected override readonly needsSetting = false;

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.hidden = !this.session.description?.data.rows;
  }

  protected answer({ request }: Question): FigureContent | undefined {
    const { result } = this.watcher.want("run", request);
    if (!result) return undefined;
    const { fitted, data } = result;
    if (fitted.length === 0) return this.only("No coefficient of this model is fitted.");
    const clear = fitted.filter(({ interval: [low, high] }) => low > 0 || high < 0);
    return {
      reading: `${String(fitted.length)} coefficients are fitted to ${formatCount(data.rows)} ${data.simulated ? "simulated " : ""}rows. For ${String(clear.length)} of them the 95% interval leaves out zero.`,
      panels: [
        rowsPanel({
          axis: "Coefficient",
          rows: fitted.map(({ title }) => title),
          marks: fitted.map(({ title, mean, interval }) => ({
            row: title,
            value: mean,
            interval,
            colour: DOING,
          })),
          asides: fitted.map(({ mean }) => formatNumber(mean)),
          reference: 0,
        }),
      ],
      height: rowsHeight(fitted.length, 26),
      legend: [{ label: "Posterior mean and 95% interval", colour: DOING, mark: "dot" }],
      table: () => ({
        columns: ["Coefficient", "Prior", "Mean", "2.5%", "97.5%", "Rows"],
        rows: fitted.map(({ title, prior, mean, interval, rows }) => [
          title,
          String(prior),
          mean,
          ...interval,
          rows,
        ]),
      }),
      note: `${result.caveat} ${data.credit}`,
    };
  }
}
