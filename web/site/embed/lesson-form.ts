import { html, type TemplateResult } from "lit";
import type { EmbedConfig, Guess, Step } from "../../../wasm/src/embed.js";
import { MOST_CHOICES, MOST_STEPS } from "../../embed/config.js";
import { checkboxes } from "../../widgets/controls/inputs.js";
import { type Amend, textBox } from "./fields.js";

/** A line that is still being typed stays in the draft, and {@link finished} leaves it out. */
export function finished(config: EmbedConfig): EmbedConfig {
  const { guess } = config;
  const choices = guess?.choices?.map((choice) => choice.trim()).filter(Boolean) ?? [];
  return guess ? { ...config, guess: { ...guess, choices } } : config;
}

function guessFields(guess: Guess, amend: Amend): TemplateResult {
  const change = (parts: Partial<Guess>): void => {
    amend({ guess: { ...guess, ...parts } });
  };
  const { question, choices = [], unit, explanation } = guess;
  return html`${textBox(
    "Question",
    question,
    (text) => {
      change({ question: text });
    },
    2,
  )}
  ${textBox(
    "Choices, one on each line, or none for a number",
    choices.join("\n"),
    (text) => {
      change({ choices: text.split("\n").slice(0, MOST_CHOICES) });
    },
    3,
  )}
  ${
    choices.some((choice) => choice.trim())
      ? ""
      : textBox("Unit of the number", unit, (text) => {
          change({ unit: text });
        })
  }
  ${textBox(
    "Shown with the result",
    explanation,
    (text) => {
      change({ explanation: text });
    },
    2,
  )}`;
}

export function lessonForm({ guess, steps = [] }: EmbedConfig, amend: Amend): TemplateResult {
  const asking = { value: true, label: "Ask for a guess first", checked: guess !== undefined };
  const replace = (next: Step[]): void => {
    amend({ steps: next.length > 0 ? next : undefined });
  };
  return html`<div class="stack">
    ${checkboxes("Predict, then reveal", [asking], (_, isOn) => {
      amend({ guess: isOn ? { question: "What do you expect the model to say?" } : undefined });
    })}
    ${guess && guessFields(guess, amend)}
    ${steps.map(
      (step, index) =>
        html`<div>
          ${textBox(
            `Step ${String(index + 1)}`,
            step.text,
            (text) => {
              replace(steps.with(index, { ...step, text }));
            },
            2,
          )}
          <button
            class="quiet"
            @click=${() => {
              replace(steps.toSpliced(index, 1));
            }}
          >
            Remove step ${index + 1}
          </button>
        </div>`,
    )}
    <div>
      <button
        ?disabled=${steps.length >= MOST_STEPS}
        @click=${() => {
          replace([...steps, { text: "" }]);
        }}
      >
        Add a step
      </button>
    </div>
    <p class="hint">Under “Controls”, choose the step at which each control appears.</p>
  </div>`;
}
