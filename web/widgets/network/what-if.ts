import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { ChangedBattle, WarEdit, WarModel, WarWhatIf } from "../../../wasm/src/kinds/war.js";
import {
  describeContrast,
  describeEdit,
  describeLater,
  describeShift,
  describeTrust,
  largest,
  MODEL_TITLES,
  VERDICT_TITLES,
  WHAT_IF_CAVEAT,
} from "../../../wasm/src/wording/war.js";
import { contrastPanel, shiftOf, shiftsPanel } from "../../charts/network/changes.js";
import { oddsBars, oddsHeight } from "../../charts/network/odds.js";
import type { War } from "../../charts/network/war.js";
import { INK, RECORD } from "../../charts/palette.js";
import { extent } from "../../charts/panel.js";
import { control } from "../controls/board.js";
import { menu } from "../controls/inputs.js";
import type { FigureContent, Table } from "../figure/content.js";
import { NetworkFigure } from "./network-figure.js";
import { questionForm } from "./question-form.js";
import { ask, isSameQuestion, questionOf } from "./question.js";
import { campLegend, outcomeOf, sentences } from "./wording.js";

const MODELS: WarModel[] = ["default", "hgt", "sage", "mlp"];

/** The battle that the figure is about: the edited one that moved most, or else a later one. */
function leading({ direct, later, focus }: WarWhatIf): ChangedBattle {
  return largest((direct ?? later).battles) ?? focus;
}

function reading(result: WarWhatIf): string {
  const { direct, later, model } = result;
  const shift = describeShift(leading(result), model);
  if (direct) {
    return sentences(
      `${VERDICT_TITLES[direct.verdict]}: ${shift}.`,
      later.verdict === "detectable" && "There is a detectable change in later battles.",
    );
  }
  return later.battles.length > 0
    ? `${VERDICT_TITLES[later.verdict]} in later battles. The largest shift: ${shift}.`
    : `${VERDICT_TITLES.none}. ${describeLater(result)}`;
}

function badge({ leaky, model, standing }: WarWhatIf): string | undefined {
  if (leaky && model !== "default") return "Leaky features";
  return standing === null
    ? "Untested model"
    : standing === "better"
      ? undefined
      : "Not shown to beat a baseline";
}

function bars(result: WarWhatIf, war: War, width: number): TemplateResult {
  const { battle: position, before, after } = leading(result);
  const battle = war.battles[position];
  if (!battle) return html``;
  const intervals = position === result.focus.battle ? result.focus.intervals : undefined;
  const outcome = width < 600 ? "" : ` (${outcomeOf(battle)})`;
  const rows = [
    { label: `${battle.name}${outcome}, on its eve`, odds: before, intervals: intervals?.before },
    { label: "The same forecast, after the change", odds: after, intervals: intervals?.after },
  ];
  return oddsBars(battle.sides, rows, width);
}

function table({ direct, later }: WarWhatIf): Table {
  const rows = (role: string, battles: ChangedBattle[] = []) =>
    battles.map(({ name, start, sides, before, after, change, interval }) => [
      name,
      role,
      start,
      sides[0],
      before[0],
      after[0],
      change,
      ...interval,
    ]);
  return {
    columns: ["Battle", "Role", "Start", "Chance of", "Before", "After", "Change", "From", "To"],
    rows: [...rows("edited", direct?.battles), ...rows("later", later.battles)],
  };
}

/** One edit of the graph, and how the model's forecasts move. */
@customElement("cliolab-network-what-if")
export class WhatIf extends NetworkFigure {
  static override styles = [
    ...NetworkFigure.styles,
    css`
      .reading {
        margin-top: 0.35rem;
        font: clamp(1.0625rem, 2.2cqi, 1.25rem) / 1.35 var(--serif);
        font-variant-numeric: tabular-nums lining-nums;
      }
      /* The legend is that of the panels, so it goes under the bars. */
      .drawing {
        display: flex;
        flex-direction: column;
      }
      .legend,
      .panels {
        order: 1;
      }
      .question {
        display: grid;
        gap: 0.6rem;
        padding: 0.75rem 1rem;
        border-radius: 8px;
        background: var(--paper);
      }
      .fields {
        --field-width: 8rem;
        gap: 0.5rem 0.75rem;
      }
      .ready {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.4rem;
        min-height: 1.9rem;
        font-size: var(--small);
      }
      .ready button {
        min-height: 1.9rem;
        border-radius: 2rem;
      }
      .ready button[aria-pressed="true"] {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--surface);
      }
      @container (width < 40rem) {
        .question {
          padding: 0.6rem;
        }
        .ready {
          align-content: start;
          min-height: 4.2rem;
        }
        figcaption {
          min-height: 12.5rem;
        }
      }
    `,
  ];

  protected readonly layout = {
    panels: 2,
    leastWidth: 320,
    height: 200,
    diagram: (): number => oddsHeight(2),
  };
  /** The question last answered, with its names as they stand in the graph. */
  #answered?: { asked: WarEdit; edit: WarEdit };

  protected get heading(): string {
    const edit = this.#edit();
    return edit ? describeEdit(edit) : "What if?";
  }

  protected override controls(): TemplateResult {
    const { session } = this;
    const asked = questionOf(session);
    const put = (edit: WarEdit): void => {
      ask(session, edit);
    };
    const models = MODELS.map((value) => ({
      value,
      label: `${MODEL_TITLES[value]}${value === "default" ? "" : " (trains first)"}`,
    }));
    return html`<div class="question">
      <div
        ${control("Ready-made questions")}
        class="ready"
        role="group"
        aria-label="Ready-made questions"
      >
        ${session.description?.what_ifs.map(
          ({ title, edit }) =>
            html`<button
              aria-pressed=${asked !== undefined && isSameQuestion(asked, edit)}
              @click=${() => {
                put(edit);
              }}
            >
              ${title}
            </button>`,
        )}
      </div>
      <div class="fields">
        ${questionForm(this.#edit(), this.war, put)}
        ${menu("Model", models, session.description?.model ?? "default", (model) => session.edit({ model }))}
      </div>
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const asked = questionOf(this.session);
    const request =
      this.session.description?.model === "default"
        ? this.plainRequest
        : this.session.requestWith({ test: undefined });
    const result =
      asked && this.watcher.want("what_if", { ...request, options: { edit: asked } }).result;
    const war = this.loadWar();
    if (!asked) return this.only("This graph has nothing to ask about.");
    if (!result || !war) return undefined;
    this.#answered = { asked, edit: result.edit };

    const { direct, later, model } = result;
    const shifts = [
      ...later.battles.map((battle) => shiftOf(battle, false, war)),
      ...(direct?.battles ?? []).map((battle) => shiftOf(battle, true, war)),
    ];
    return {
      reading: reading(result),
      diagram: (width) => bars(result, war, width),
      panels: [
        contrastPanel(result),
        shiftsPanel(
          "Battle by battle",
          shifts,
          extent(
            shifts.length > 0
              ? shifts.map(({ time }) => time)
              : war.battles.map(({ start }) => start),
          ),
        ),
      ],
      legend: [
        ...campLegend(
          shifts.map(({ camp }) => camp),
          (camp) => `Towards ${camp}`,
        ),
        ...(direct ? [{ label: "Edited battle", colour: RECORD, mark: "ring" as const }] : []),
        { label: "This change", colour: INK, mark: "dot" },
        { label: "A random node’s", colour: RECORD, mark: "tick" },
      ],
      table: () => table(result),
      note: sentences(
        describeContrast(direct ?? later),
        direct !== null && later.verdict !== "none" && describeLater(result),
        describeTrust(result),
        `Grey in a bar is no clear winner. Lines are ${model === "default" ? "95% intervals" : "ranges over seeds"}.`,
        WHAT_IF_CAVEAT,
      ),
      source: result,
      badge: badge(result),
    };
  }

  #edit(): WarEdit | undefined {
    const asked = questionOf(this.session);
    const answered = this.#answered;
    return asked && answered && isSameQuestion(asked, answered.asked) ? answered.edit : asked;
  }
}
