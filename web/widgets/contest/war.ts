import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import {
  formatCount,
  formatFixed,
  formatPercent,
  formatSignificant,
} from "../../../wasm/src/format.js";
import type { ContestStudy, WarStep } from "../../../wasm/src/kinds/contest.js";
import { describeFlip, describePlain } from "../../../wasm/src/wording/contest.js";
import { flipPanel } from "../../charts/contest/curves.js";
import { HUES, INK, RECORD } from "../../charts/palette.js";
import { extent, type Panel } from "../../charts/panel.js";
import { rowsPanel } from "../../charts/rows.js";
import type { FigureContent } from "../figure/content.js";
import { ContestFigure } from "./contest-figure.js";
import { studySlider } from "./controls.js";

/** A slider reaches this many times a link's first value. */
const REACH = 4;

function plainNumber(coefficient: unknown): number {
  return Number(
    typeof coefficient === "object" ? (coefficient as { value: unknown }).value : coefficient,
  );
}

function stepPanel(step: WarStep, index: number, colour: string): Panel {
  const format = step.binary ? formatPercent : formatSignificant;
  const marks = [
    { row: "Fact", spread: step.fact, colour: RECORD },
    { row: "What if", spread: step.counterfactual, colour },
  ].map(({ spread, ...mark }) => ({
    ...mark,
    value: spread.mean,
    interval: step.binary ? null : spread.interval,
  }));
  const [least, most] = extent([
    0,
    ...marks.flatMap(({ value, interval }) => [value, ...(interval ?? [])]),
  ]);
  return rowsPanel({
    title: `${String(index + 1)}. ${step.title}`,
    axis: step.binary ? "Chance" : step.unit,
    rows: marks.map(({ row }) => row),
    marks: marks.map((mark) => ({ ...mark, shape: "bar" })),
    domain: [least, step.binary || most === least ? least + 1 : most],
    format: (value) => format(value),
    asides: marks.map(({ value }) => format(value)),
  });
}

@customElement("cliolab-contest-war")
export class ContestWar extends ContestFigure {
  protected readonly heading = "The same war with other support: an illustrative model";
  protected readonly layout = { panels: 5, leastWidth: 250, height: 130 };

  protected override controls(): TemplateResult {
    const { session } = this;
    const { model, links = [] } = session.document.war ?? {};
    const settings = Object.entries(model?.query?.set ?? {}).map(([name, value]) => {
      const { title = name, min = 0, max = 10 } = model?.variables[name] ?? {};
      return studySlider(
        session,
        { label: `Set ${title.toLowerCase()} to`, min, max, step: 0.1 },
        Number(value),
        (at) => ({
          war: { model: { query: { set: { [name]: at } } } },
        }),
      );
    });
    const strengths = links.map((name) => {
      const coefficient = model?.coefficients?.[name];
      const first = plainNumber(session.study.war?.model.coefficients?.[name]) || 1;
      const label = (typeof coefficient === "object" ? coefficient.title : undefined) ?? name;
      const range = { label, max: REACH * first, step: first / 25, format: formatSignificant };
      return studySlider(session, range, plainNumber(coefficient), (value) => ({
        war: { model: { coefficients: { [name]: { value } } } },
      }));
    });
    return html`<div class="fields" .style=${"--field-width: 14rem"}>
      ${settings} ${strengths}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const { result } = this.watcher.want("war", this.session.request);
    if (!result) return undefined;
    const faction = this.session.document.war?.sides.attacker.faction ?? "";
    const colour = this.factionColour(faction);
    const { fact, counterfactual } = result.unknowing;
    const setting = ({ war }: ContestStudy): string => JSON.stringify(war?.model.query?.set);
    const plain =
      setting(this.session.document) === setting(this.session.study) ? describePlain(result) : "";
    const sampling =
      result.effective_samples === null
        ? ""
        : ` The effective sample size is ${formatCount(result.effective_samples)}, and the sampling error ${formatFixed(100 * result.error, 1)} points.`;
    return {
      reading: `Given that ${faction} lost, this illustrative model has it win ${formatPercent(result.chance)} of the time with the support set here. Not knowing the outcome, it would say ${formatPercent(counterfactual)}, against ${formatPercent(fact)} with the support he had.`,
      panels: result.steps.map((step, index) => stepPanel(step, index, colour)),
      legend: [
        { label: "Known, or inferred from the defeat", colour: RECORD },
        { label: "With the same luck and other support", colour },
        { label: "95% interval", colour: INK, mark: "line" },
      ],
      table: () => ({
        columns: ["Variable", "Unit", "Fact", "Counterfactual", "From", "To"],
        rows: result.steps.map((step) => [
          step.title,
          step.unit,
          step.fact.mean,
          step.counterfactual.mean,
          ...step.counterfactual.interval,
        ]),
      }),
      note: [result.caveat + sampling, ...result.assumptions, plain].join(" "),
      source: result,
    };
  }
}

@customElement("cliolab-contest-flip")
export class ContestFlip extends ContestFigure {
  protected readonly heading = "How strong must the illustrative links be?";
  protected readonly layout = { panels: 1, leastWidth: 280, height: 320 };

  protected content(): FigureContent | undefined {
    const result = this.session.isCalm
      ? this.watcher.want("flip", this.session.request).result
      : undefined;
    if (!result) return undefined;
    const curves = [
      ...result.links.map((link, index) => ({ ...link, colour: HUES[index % HUES.length] ?? INK })),
      { ...result.together, title: "All together", colour: INK, bold: true },
    ];
    const faction = this.session.document.war?.sides.attacker.faction ?? "";
    return {
      reading: describeFlip(result),
      panels: [flipPanel(`${faction} wins, given that it lost`, curves)],
      legend: curves.map(({ title, colour, flips_at: flip }) => ({
        label: flip === null ? title : `${title}, flips at ×${formatFixed(flip, 1)}`,
        colour,
        mark: "line",
      })),
      table: () => ({
        columns: ["Link", "Multiple", "Chance"],
        rows: curves.flatMap(({ title, curve }) => curve.map((point) => [title, ...point])),
      }),
      note: `Each coloured line scales one link and leaves the others. At every point, the luck is inferred afresh from the defeat. ${result.caveat}`,
      source: result,
    };
  }
}
