import { html, type TemplateResult } from "lit";
import type { StudyRequest } from "../../../wasm/src/analyses.js";
import type {
  CausalDescription,
  CausalQuery,
  CausalStudy,
  VariableDescription,
} from "../../../wasm/src/kinds/causal.js";
import type { Interval } from "../../../wasm/src/kinds/study.js";
import type { Session } from "../../state/session.js";
import { control } from "../controls/board.js";
import { menu, segments, slider } from "../controls/inputs.js";
import { formatSetting, Target, variableOf } from "./wording.js";

/**
 * Which variables are set is part of the study, so it is checked and can be undone. Where their
 * sliders stand is part of the view, so that moving one costs a single call of the engine.
 */

export type CausalSession = Session<"causal">;

/** A study, and the request that puts the reader's question to it. */
export interface Question {
  description: CausalDescription;
  request: StudyRequest<"causal">;
}

/** The control that takes hold of variables and lets them go. */
export const HOLDING = "Choosing what to set";

export const settingKey = (name: string): string => `set.${name}`;
const goalKey = (target: string | null): string => `goal.${target ?? ""}`;

function viewed(session: CausalSession, key: string): number | undefined {
  const value = session.settings.view[key];
  return typeof value === "number" ? value : undefined;
}

function positions(
  session: CausalSession,
  { variables, query }: CausalDescription,
): [VariableDescription, number][] {
  return variables
    .filter(({ name }) => Object.hasOwn(query.set, name))
    .map((variable) => {
      const { name, type, levels, min, max } = variable;
      const value = viewed(session, settingKey(name)) ?? query.set[name] ?? 0;
      // An edit may have changed the variable since its slider was moved.
      if (type === "continuous")
        return [variable, Math.min(Math.max(value, min ?? value), max ?? value)];
      return [variable, Math.min(Math.max(Math.round(value), 0), Math.max(1, levels.length - 1))];
    });
}

/** Widens a span to round numbers, with about 200 steps between them. */
function stepped([low, high]: Interval, value: number): { min: number; max: number; step: number } {
  const step = 10 ** Math.round(Math.log10((high - low || 1) / 200));
  const round = (way: (x: number) => number, end: number): number =>
    Number((way(end / step) * step).toPrecision(12));
  return {
    min: round(Math.floor, Math.min(low, value)),
    max: round(Math.ceil, Math.max(high, value)),
    step,
  };
}

function goalSpan(description: CausalDescription): Interval {
  const span = description.spans[description.query.target ?? ""];
  return span && !new Target(description).isChance ? span : [0, 1];
}

function goalOf(session: CausalSession, description: CausalDescription): number {
  const [low, high] = goalSpan(description);
  const { target, goal } = description.query;
  return viewed(session, goalKey(target)) ?? goal ?? Number(((low + high) / 2).toPrecision(2));
}

export function questionOf(
  session: CausalSession,
  description: CausalDescription,
  withGoal = false,
): Question {
  const set = Object.fromEntries(
    positions(session, description).map(([{ name, levels }, value]) => [
      name,
      levels[value] ?? value,
    ]),
  );
  const query = withGoal ? { set, goal: goalOf(session, description) } : { set };
  return { description, request: { study: description.document, changes: { query } } };
}

/** The study with the sliders' positions written into its question. */
export function askedStudy(session: CausalSession): CausalStudy {
  const { description, document } = session;
  const set = description && questionOf(session, description).request.changes?.query?.set;
  return { ...document, query: { ...document.query, set: set as CausalQuery["set"] } };
}

/** Replaces parts of the study's question. `undefined` clears one. */
export function ask(session: CausalSession, parts: CausalQuery): Promise<void> {
  return session.rewrite((study) => {
    study.query = { ...study.query, ...parts };
  });
}

/** Takes hold of a variable at its fact, or lets it go. */
export async function toggleSetting(
  session: CausalSession,
  name: string,
  fact?: number,
): Promise<void> {
  const { description } = session;
  const variable = description && variableOf(description, name);
  if (!variable) return;
  const [low, high] = description.spans[name] ?? [0, 1];
  const start = description.facts[name] ?? fact ?? (low + high) / 2;
  // A switch has only one other position, so it starts there.
  const value = {
    continuous: Number(start.toPrecision(4)),
    binary: start >= 0.5 ? 0 : 1,
    categorical: variable.levels[Math.round(start)] ?? 0,
  }[variable.type];
  const isSet = Object.hasOwn(description.query.set, name);
  if (!isSet) session.show({ [settingKey(name)]: undefined });
  const others = Object.entries(description.document.query?.set ?? {}).filter(
    ([key]) => key !== name,
  );
  await ask(session, { set: Object.fromEntries(isSet ? others : [...others, [name, value]]) });
}

function settingSlider(
  { spans, query }: CausalDescription,
  variable: VariableDescription,
  value: number,
  move: (to: number) => void,
): TemplateResult {
  const { name, title, unit } = variable;
  const [low, high] = spans[name] ?? [0, 1];
  // A span over many powers of ten, such as a ratio's, would crowd its usual values into one step.
  const isLogarithmic = (variable.min ?? 0) > 0 && high >= 1000 * low;
  const place = (at: number): number => (isLogarithmic ? Math.log10(at) : at);
  const read = (at: number): number => (isLogarithmic ? Number((10 ** at).toPrecision(3)) : at);
  const range = {
    ...stepped([place(low), place(high)], place(query.set[name] ?? low)),
    label: unit && unit !== "%" ? `${title} (${unit})` : title,
    format: () => formatSetting(variable, value),
  };
  return slider(range, place(value), (at) => {
    move(read(at));
  });
}

/** A control for each variable that is set. */
export function settingControls(
  session: CausalSession,
  release?: (name: string) => void,
): TemplateResult[] {
  const { description } = session;
  if (!description) return [];
  return positions(session, description).map(([variable, value]) => {
    const { name, title, type, levels } = variable;
    const move = (to: number): void => {
      session.show({ [settingKey(name)]: to });
    };

    const options = (type === "binary" ? ["No", "Yes"] : levels).map((label, at) => ({
      label,
      value: at,
    }));

    const input =
      type === "continuous"
        ? settingSlider(description, variable, value, move)
        : (options.length > 3 ? menu : segments)(title, options, value, move);
    return html`<div class="setting">
      ${input}
      ${
        release &&
        html`<button
          ${control(HOLDING)}
          class="quiet"
          aria-label="Let go of ${title}"
          title="Let go"
          @click=${() => {
            release(name);
          }}
        >
          ✕
        </button>`
      }
    </div>`;
  });
}

export function goalControl(session: CausalSession): TemplateResult | undefined {
  const { description } = session;
  if (!description) return undefined;
  const target = new Target(description);
  const goal = goalOf(session, description);
  const span = stepped(goalSpan(description), description.query.goal ?? goalSpan(description)[0]);
  return slider(
    { ...span, label: `Goal for ${target.name}`, format: target.value },
    goal,
    (value) => {
      session.show({ [goalKey(description.query.target)]: value });
    },
  );
}
