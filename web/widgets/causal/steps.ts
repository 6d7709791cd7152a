import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatList, formatPercent } from "../../../wasm/src/format.js";
import type {
  CausalResult,
  Counterfactual,
  VariableDescription,
  VariableSteps,
} from "../../../wasm/src/kinds/causal.js";
import { shorten } from "../../charts/panel.js";
import { embedButton } from "../figure/embed-button.js";
import { TaskWatcher } from "../figure/task-watcher.js";
import { StudyWidget } from "../study-widget.js";
import { widgetStyles } from "../styles.js";
import { Pacer } from "./pacer.js";
import { questionOf } from "./question.js";
import {
  formatNumber,
  formatShift,
  formatValue,
  mention,
  isRefusal,
  precisionOf,
  variableOf,
} from "./wording.js";

type Step = VariableSteps & { variable: VariableDescription };

const MOST_LINES = 12;
const LONGEST_EQUATION = 200;

function plus(value: number): string {
  return `${value < 0 ? "−" : "+"} ${formatNumber(Math.abs(value))}`;
}

function line(
  { variable }: Step,
  sum: TemplateResult,
  remark: TemplateResult | string = "",
): TemplateResult {
  return html`<li>
    <span class="name">${variable.title}</span
    ><span class="sum">${sum}</span>${remark ? html`<span class="hint">${remark}</span>` : ""}
  </li>`;
}

function abduced(step: Step): TemplateResult {
  const { variable, fact, noise, expected, observed } = step;
  const value = formatValue(variable, fact);
  if (!noise || !expected) return line(step, html`${value}`);
  if (variable.type === "binary") {
    const draw = html`<b class="noise"
      >${noise.interval.map((end) => end.toFixed(2)).join(" to ")}</b
    >`;
    return line(
      step,
      html`${value}: draw ${draw}`,
      `${observed ? "Its" : "Inferred. Its"} chance was ${formatPercent(expected.fact)}; a draw below that gives yes.`,
    );
  }
  const doubt = noise.sd > 1e-9 ? ` ± ${formatNumber(noise.sd)}` : "";
  return line(
    step,
    html`${value} = ${formatNumber(expected.fact)}
      <b class="noise">${plus(noise.mean)}${doubt}</b>`,
  );
}

function acted(step: Step, result: CausalResult): TemplateResult {
  const { variable, fact, counterfactual } = step;
  const parents = formatList(
    result.variables.filter(({ name }) => variable.parents.includes(name)).map(mention),
  );
  const sum = html`${formatValue(variable, fact)} →
    <b class="new">${formatValue(variable, counterfactual)}</b>`;
  return line(
    step,
    sum,
    parents ? `It no longer follows ${parents}.` : "It has no causes to be cut from.",
  );
}

/** The equation, and the new values that go into it. */
function working({ variable }: Step, steps: Step[]): TemplateResult {
  const inputs = steps
    .filter(({ name, role }) => role !== "kept" && variable.parents.includes(name))
    .map((input) => `${input.name} = ${formatValue(input.variable, input.counterfactual)}`);
  return html`<code>${shorten(variable.equations.join("; "), LONGEST_EQUATION)}</code>Now
    ${formatList(inputs)}.`;
}

function predicted(step: Step, steps: Step[]): TemplateResult {
  const { variable, fact, counterfactual, expected, noise, change } = step;
  const value = html`<b class="new">${formatValue(variable, counterfactual)}</b>`;
  if (variable.type === "binary" && expected) {
    const chances = `Its chance goes from ${formatPercent(expected.fact)} to ${formatPercent(expected.counterfactual)}, and meets the same draw.`;
    return line(
      step,
      html`${formatValue(variable, fact)} → ${value}`,
      html`${working(step, steps)} ${chances}`,
    );
  }
  const was = html`${working(step, steps)} The result was
  ${formatValue(variable, fact)}${variable.type === "continuous" ? `, so the change is ${formatShift(change.mean)}` : ""}.`;
  if (!noise || !expected) return line(step, value, was);
  // What the noise adds, which differs from before only if it is not simply added.
  const added = counterfactual.mean - expected.counterfactual;
  return line(
    step,
    html`${formatNumber(expected.counterfactual)} <b class="noise">${plus(added)}</b> = ${value}`,
    was,
  );
}

/** Abduction, action and prediction, on the numbers of the reader's question. */
@customElement("cliolab-causal-steps")
export class Steps extends StudyWidget<"causal"> {
  static override styles = [
    widgetStyles,
    css`
      .steps {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
        gap: 1rem;
        min-height: 22rem;
      }
      .heading {
        display: flex;
        align-items: center;
        gap: 0.6rem;
        margin-bottom: 0.4rem;
      }
      .number {
        display: grid;
        place-items: center;
        width: 1.7rem;
        height: 1.7rem;
        border: 1.5px solid;
        border-radius: 50%;
        font-size: var(--normal);
      }
      ul {
        margin: 0.75rem 0;
        padding: 0;
        border-top: 1px solid var(--rule);
        list-style: none;
      }
      li {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0 0.75rem;
        padding: 0.35rem 0;
        border-bottom: 1px solid var(--rule);
        font-size: 0.875rem;
        overflow-wrap: anywhere;
      }
      li .hint {
        flex-basis: 100%;
      }
      code {
        display: block;
        margin-block: 0.25rem;
        padding: 0.3rem 0.45rem;
        border-radius: 5px;
        background: var(--paper);
        font: 0.75rem / 1.45 var(--mono);
      }
      .sum {
        margin-left: auto;
        font-variant-numeric: tabular-nums;
      }
      .noise {
        color: var(--purple);
      }
      .new {
        color: var(--orange);
      }
    `,
  ];

  protected override readonly studyName = "germanys-navy";
  readonly #watcher = new TaskWatcher(this, () => this.session.tasks);
  readonly #pacer = new Pacer(this.#watcher);
  #shown?: CausalResult;

  protected override render(): TemplateResult {
    const result = (this.#shown = this.#latest() ?? this.#shown);
    const answer = result?.counterfactual;
    if (!result || !answer) return html`<div class="steps"></div>`;
    if (isRefusal(answer)) return html`<p class="card fault">${answer.refused}</p>`;
    return html`${this.#steps(result, answer)}
      <p class="end">${embedButton(this)}</p>`;
  }

  #latest(): CausalResult | undefined {
    const { description } = this.session;
    if (!description) return undefined;
    return this.#pacer.ask(
      questionOf(this.session, description),
      ({ request }) => this.#watcher.want("run", request).result,
    );
  }

  #steps(result: CausalResult, answer: Counterfactual): TemplateResult {
    const steps = answer.steps.flatMap((step) => {
      const variable = variableOf(result, step.name);
      return variable ? { ...step, variable } : [];
    });
    const having = (role: Step["role"]): Step[] => steps.filter((step) => step.role === role);
    const kept = having("kept").map(({ variable }) => mention(variable));
    const card = (
      number: number,
      title: string,
      text: TemplateResult | string,
      lines: TemplateResult[],
      after: string,
    ) =>
      html`<div class="card">
        <p class="heading"><span class="number">${number}</span>${title}</p>
        <p>${text}</p>
        <ul>
          ${lines.slice(0, MOST_LINES)}
        </ul>
        <p class="hint">
          ${lines.length > MOST_LINES ? `And ${String(lines.length - MOST_LINES)} more. ` : ""}${after}
        </p>
      </div>`;
    return html`<div class="steps">
      ${card(
        1,
        "Abduction",
        html`Compare each fact with what its equation expects. The <b class="noise">noise</b> left
          over is what is particular to this case.`,
        steps.filter(({ variable }) => variable.hasNoise).map(abduced),
        answer.exact
          ? "The facts fix every noise that matters, so the answer is exact."
          : `The facts leave the noise in doubt, so the answer is a distribution: ${precisionOf(answer, result.samples)}.`,
      )}
      ${card(
        2,
        "Action",
        html`Replace an equation with a <b class="new">value of your choosing</b>. The arrows into
          that variable are cut.`,
        having("set").map((step) => acted(step, result)),
        kept.length > 0
          ? `The change does not reach ${kept.length > MOST_LINES ? `${String(kept.length)} variables` : formatList(kept)}.`
          : "",
      )}
      ${card(
        3,
        "Prediction",
        html`Run the equations forward with the same <b class="noise">noise</b>, so that it is still
          the same case.`,
        having("moved").map((step) => predicted(step, steps)),
        answer.assumptions.join(" "),
      )}
    </div>`;
  }
}
