import { html, type TemplateResult } from "lit";
import type { Guess } from "../../wasm/src/embed.js";
import type { Lesson } from "./lesson.js";

export function guessForm(
  { question, choices = [], unit }: Guess,
  commit: (guess: string | number) => unknown,
): TemplateResult {
  // Not a submitted form, which a sandbox may forbid.
  const press = ({ currentTarget }: Event): void => {
    const form = (currentTarget as Element).closest("form");
    if (!form?.reportValidity()) return;
    const given = new FormData(form).get("guess") as string;
    commit(choices.length > 0 ? given : Number(given));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    press(event);
  };
  const options = choices.map(
    (choice) =>
      html`<label class="choice"
        ><input type="radio" name="guess" required .value=${choice} />${choice}</label
      >`,
  );
  const number = html`<label class="amount"
    >Your guess <input type="number" name="guess" step="any" required /> ${unit}</label
  >`;
  return html`<form class="guess" @keydown=${onKey}>
    <fieldset>
      <legend><span class="kicker">First, a guess</span>${question}</legend>
      ${choices.length > 0 ? options : number}
    </fieldset>
    <button type="button" class="primary" @click=${press}>Commit, and see the result</button>
  </form>`;
}

export function guessMade(plan: Guess, guess: string | number): TemplateResult {
  const unit = typeof guess === "number" && plan.unit ? plan.unit.replace(/^(?!%)/, " ") : "";
  return html`<div class="aside made" tabindex="-1">
    <p>${plan.question} <strong>Your guess: ${guess}${unit}</strong></p>
    ${plan.explanation && html`<p class="lines">${plan.explanation}</p>`}
  </div>`;
}

export function stepper(lesson: Lesson, goTo: (step: number) => unknown): TemplateResult {
  const { step, steps, plan } = lesson;
  // Not `disabled`, which would drop the focus at either end.
  const button = (label: string, to: number, look: string): TemplateResult => {
    const isPossible = to >= 1 && to <= steps;
    return html`<button
      class=${isPossible ? look : ""}
      aria-disabled=${!isPossible}
      @click=${() => isPossible && goTo(to)}
    >
      ${label}
    </button>`;
  };
  return html`<div class="aside stepper">
    <p aria-live="polite" aria-atomic="true">
      <span class="kicker">Step ${step} of ${steps}</span
      ><span class="lines">${plan.steps?.[step - 1]?.text}</span>
    </p>
    <div>${button("Back", step - 1, "")} ${button("Next", step + 1, "primary")}</div>
  </div>`;
}
