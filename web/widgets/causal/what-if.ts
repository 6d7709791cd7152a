import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import type { CausalQuery, CausalResult, Counterfactual } from "../../../wasm/src/kinds/causal.js";
import { COUNTERFACTUAL, FACT } from "../../charts/causal/colours.js";
import { type Diagram, VALUED_BOX } from "../../charts/causal/graph.js";
import { control, isLocked } from "../controls/board.js";
import type { Table, FigureContent } from "../figure/content.js";
import { menu } from "../controls/inputs.js";
import { CausalFigure } from "./causal-figure.js";
import { plainDiagram, valuedDiagram } from "./diagrams.js";
import { arrange, boxAt, graphView, pulse, steer } from "./graph-view.js";
import { ask, HOLDING, type Question, settingControls, toggleSetting } from "./question.js";
import { isRefusal, precisionOf, settingsOf, Target, titleOf } from "./wording.js";

/** Of a small graph that has the room. */
const ENLARGEMENT = 1.3;

function reading(result: CausalResult, answer: Counterfactual): string {
  const target = new Target(result);
  const [before, after] = [target.value(answer.fact.mean), target.value(answer.mean)];
  const label = result.query.case?.replace(/^An? /, (article) => article.toLowerCase());
  const whose = `For ${label ?? "no case in particular"}`;
  const settings = settingsOf(result);
  if (!settings) return `${whose}, ${target.name} is ${before}. Choose a variable to set.`;
  const isKept = answer.steps.some(
    ({ name, role }) => name === result.query.target && role === "kept",
  );
  const outcome = isKept
    ? `leaves ${target.name} at ${before}`
    : `moves ${target.name} from ${before} to ${after}${target.range(answer)}`;
  return `${whose}, with ${settings}, the model ${outcome}.`;
}

function table(result: CausalResult, { steps }: Counterfactual): Table {
  return {
    columns: [
      "Variable",
      "Role",
      "Fact",
      "Fact is",
      "Noise",
      "Counterfactual",
      "2.5%",
      "97.5%",
      "Change",
    ],
    rows: steps.map(({ name, role, observed, fact, noise, counterfactual, change }) => [
      titleOf(result, name),
      role,
      fact.mean,
      observed ? "stated" : "inferred",
      noise?.mean ?? null,
      counterfactual.mean,
      ...counterfactual.interval,
      change.mean,
    ]),
  };
}

/** The graph of the model, with the reader's change spreading through it. */
@customElement("cliolab-causal-what-if")
export class WhatIf extends CausalFigure {
  static override styles = [
    ...CausalFigure.styles,
    css`
      .reading {
        margin-top: 0.35rem;
        font: clamp(1.0625rem, 2.4cqi, 1.375rem) / 1.35 var(--serif);
        font-variant-numeric: tabular-nums lining-nums;
      }
      .drawing {
        display: grid;
        grid-template: auto 1fr / minmax(0, 1fr);
        align-items: center;
        min-height: 20rem;
      }
      .question {
        display: grid;
        grid-template-columns: minmax(9rem, auto) minmax(16rem, 1fr) auto;
        gap: 0.6rem 1.5rem;
        padding: 0.75rem 1rem;
        border-radius: 8px;
        background: var(--paper);
      }
      .question > label {
        max-width: 17rem;
      }
      .question .fields {
        align-content: center;
        min-height: 3.6rem;
      }
      @container (width < 44rem) {
        .question {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          gap: 0.3rem 0.6rem;
          padding: 0.6rem;
        }
        .question .fields {
          grid-column: span 2;
          order: 1;
        }
      }
    `,
  ];

  protected readonly heading = "Fact beside counterfactual";
  protected readonly layout = { panels: 0, leastWidth: 0, height: 0 };
  protected override readonly needsSetting = false;

  @state() private current?: string;
  @state() private refusal = "";
  #answer?: Counterfactual;
  #pulsed?: Counterfactual;
  #isPulsing = false;

  protected override controls(): TemplateResult {
    const { cases = [], variables = [], query } = this.session.description ?? {};
    const edit = (parts: CausalQuery): void => {
      this.#attempt(ask(this.session, parts));
    };
    const whom = [
      ...cases.map((label) => ({ label, value: label })),
      { label: "None in particular", value: null },
    ];
    const what = variables.map(({ name, title }) => ({ label: title, value: name }));
    const settings = settingControls(this.session, this.#toggle);
    return html`<div class="question">
        ${menu("Case", whom, query?.case ?? null, (name) => {
          edit({ case: name ?? undefined });
        })}
        <div class="fields">
          ${settings.length > 0 || !query ? settings : html`<p class="hint">Choose a box to set its variable.</p>`}
        </div>
        ${menu("Outcome", what, query?.target ?? "", (target) => {
          edit({ target, level: undefined, goal: undefined });
        })}
      </div>
      <p class="fault" role="alert">${this.refusal}</p>`;
  }

  protected answer({ description, request }: Question): FigureContent | undefined {
    const { result } = this.watcher.want("run", request);
    if (!result) return undefined;
    const answer = result.counterfactual;
    if (isRefusal(answer)) {
      return {
        ...this.only(answer.refused),
        diagram: this.#graph(plainDiagram(description.variables)),
      };
    }
    this.#answer = answer;
    return {
      reading: reading(result, answer),
      panels: [],
      diagram: this.#graph(valuedDiagram(description, answer)),
      legend: [
        { label: "Fact", colour: FACT, mark: "ring" },
        { label: "Counterfactual", colour: COUNTERFACTUAL, mark: "dot" },
        { label: "Set by you", colour: COUNTERFACTUAL },
        { label: "Carries the change", colour: COUNTERFACTUAL, mark: "line" },
        { label: "Cut", colour: FACT, mark: "dashes" },
      ],
      table: () => table(result, answer),
      note: `${isLocked(this, HOLDING) ? "" : "Choose any box to set it, or to let it go. "}An arrow’s number is its part of the next box’s change; ≈ marks a value that is inferred. ${answer.exact ? "" : `The answer is sampled: ${precisionOf(answer, result.samples)}.`} ${result.caveat}`,
    };
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.#answer !== this.#pulsed && !this.#isPulsing) {
      this.#isPulsing = true;
      void pulse(this.renderRoot).finally(() => (this.#isPulsing = false));
    }
    this.#pulsed = this.#answer;
  }

  #graph(diagram: Diagram): (width: number) => TemplateResult {
    return (width) => {
      const enlarged = arrange(diagram, width / ENLARGEMENT, VALUED_BOX);
      const layout = enlarged.across ? enlarged : arrange(diagram, width, VALUED_BOX);
      const { boxes } = diagram;
      const current = (boxes.find(({ name }) => name === this.current) ?? boxes[0])?.name;
      return html`<div
        ${control({ name: HOLDING, isDrawing: true })}
        @click=${({ target }: Event) => {
          this.#toggle(boxAt(target));
        }}
        @focusin=${({ target }: Event) => (this.current = boxAt(target) ?? this.current)}
        @keydown=${(event: KeyboardEvent) => {
          steer(event, layout, this.#toggle);
        }}
      >
        ${graphView(diagram, layout, width, { current, label: "The model’s variables. Press one to set it; arrow keys move among them." })}
      </div>`;
    };
  }

  readonly #toggle = (name?: string): void => {
    const fact = this.#answer?.steps.find((step) => step.name === name)?.fact.mean;
    if (name !== undefined && !isLocked(this, HOLDING))
      this.#attempt(toggleSetting(this.session, name, fact));
  };

  #attempt(edit: Promise<void>): void {
    edit.then(
      () => (this.refusal = ""),
      (error: unknown) => (this.refusal = LabError.from(error).reason),
    );
  }
}
