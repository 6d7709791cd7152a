import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatPercent } from "../../../wasm/src/format.js";
import { DOING } from "../../charts/causal/colours.js";
import { rowsHeight, rowsPanel } from "../../charts/rows.js";
import type { FigureContent } from "../figure/content.js";
import { CausalFigure } from "./causal-figure.js";
import { goalControl, type Question } from "./question.js";
import { formatSetting, mention, isRefusal, Target, titleOf, variableOf } from "./wording.js";

const CHANCES = [
  ["necessity", "Necessary"],
  ["sufficiency", "Sufficient"],
  ["both", "Both"],
] as const;

const percent = (chance: number | null): string =>
  chance === null ? "not defined" : formatPercent(chance);

@customElement("cliolab-causal-causes")
export class CausesFigure extends CausalFigure {
  protected readonly heading = "Necessary, or sufficient?";
  protected readonly layout = { panels: 1, leastWidth: 300, height: rowsHeight(3) };
  protected override readonly needsGoal = true;

  protected override controls(): TemplateResult {
    const { description } = this.session;
    return html`${description && !new Target(description).isChance ? goalControl(this.session) : ""}`;
  }

  protected answer({ request }: Question): FigureContent | undefined {
    const { result } = this.watcher.want("effects", request);
    if (!result) return undefined;
    const target = new Target(result);
    const outcome = target.isChance
      ? target.event
      : `that ${target.name} is at least ${target.value(result.query.goal ?? 0)}`;
    const causes = result.causes.flatMap((cause) => {
      const variable = variableOf(result, cause.name);
      if (isRefusal(cause) || !variable) return [];
      const [present, absent] = [cause.present, cause.absent].map((value) =>
        formatSetting(variable, value),
      ) as [string, string];
      return {
        ...cause,
        named: mention(variable),
        title: `${variable.title}: ${present} rather than ${absent}`,
      };
    });
    const refusals = result.causes.flatMap((cause) =>
      isRefusal(cause) ? `${titleOf(result, cause.name)}: ${cause.refused}` : [],
    );
    const chances = causes.map(
      ({ named, necessity, sufficiency }) =>
        `The chance that ${named} is necessary is ${percent(necessity)}, and that it is sufficient ${percent(sufficiency)}.`,
    );
    return {
      reading: [`The outcome is ${outcome}.`, ...chances, ...refusals].join(" "),
      panels: causes.map((cause) =>
        rowsPanel({
          title: cause.title,
          axis: "Probability",
          rows: CHANCES.map(([, row]) => row),
          marks: CHANCES.map(([key, row]) => ({
            row,
            value: cause[key] ?? 0,
            colour: DOING,
            shape: "bar",
          })),
          asides: CHANCES.map(([key]) => percent(cause[key])),
          domain: [0, 1],
          format: formatPercent,
        }),
      ),
      legend: [{ label: "Over all cases that the model can produce", colour: DOING }],
      table: () => ({
        columns: ["Cause", ...CHANCES.map(([, row]) => row)],
        rows: causes.map((cause) => [cause.title, ...CHANCES.map(([key]) => cause[key])]),
      }),
      note: [
        "Necessary: where cause and outcome are both present, the outcome goes when the cause does. Sufficient: where both are absent, the cause brings the outcome. A chance is undefined where no such case arises.",
        ...result.assumptions,
      ].join(" "),
    };
  }
}
