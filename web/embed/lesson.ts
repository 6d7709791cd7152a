import type { ControlMode, EmbedConfig } from "../../wasm/src/embed.js";
import { LabError } from "../../wasm/src/errors.js";

/** How far a student has come: first the guess, then the steps. */
export class Lesson {
  guess: string | number | null = null;
  step = 1;
  #furthest = 1;

  constructor(public plan: Pick<EmbedConfig, "controls" | "guess" | "steps">) {}

  get steps(): number {
    return Math.max(1, this.plan.steps?.length ?? 0);
  }

  get awaitsGuess(): boolean {
    return this.plan.guess !== undefined && this.guess === null;
  }

  get isFinished(): boolean {
    return !this.awaitsGuess && this.#furthest >= this.steps;
  }

  /** The controls that the plan wants in sight, sooner or later. */
  get wanted(): string[] {
    const { controls = {}, steps = [] } = this.plan;
    const named = Object.keys(controls).filter((name) => controls[name] !== "hidden");
    return [...named, ...steps.flatMap((step) => step.controls ?? [])];
  }

  goTo(step: number): void {
    if (step < 1 || step > this.steps) {
      throw LabError.at("step", `Expected a number from 1 to ${String(this.steps)}.`);
    }
    this.step = step;
    this.#furthest = Math.max(this.#furthest, step);
  }

  modeOf(name: string, isFurther: boolean): ControlMode {
    const { controls = {}, steps = [] } = this.plan;
    const first = 1 + steps.findIndex((step) => step.controls?.includes(name));
    if (first > this.step) return "hidden";
    const chosen = Object.hasOwn(controls, name) ? controls[name] : undefined;
    return chosen ?? (isFurther && first === 0 ? "hidden" : "shown");
  }
}
