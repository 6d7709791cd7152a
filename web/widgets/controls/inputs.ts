import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Control, control } from "./board.js";

/** Controls whose every value is valid, so they need no state of their own. */

export interface Option<Value> {
  value: Value;
  label: string;
}

export const inputStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .segments {
    display: flex;
    border: 1px solid var(--edge);
    border-radius: 6px;
  }
  .segments label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.125rem;
    padding: 0.2rem 0.5rem;
    border-radius: 5px;
    font-size: var(--small);
    line-height: 1.2;
    text-align: center;
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .segments label:has(:checked) {
    background: var(--accent);
    color: var(--surface);
  }
  .segments label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .segments:has(:disabled) {
    border-color: var(--rule);
    color: var(--muted);
    --accent: var(--muted);
  }
  .segments input:disabled {
    cursor: default;
  }
  .checkboxes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1rem;
  }
  .checkboxes label {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 2rem;
    cursor: pointer;
  }
  .checkboxes input {
    width: 1.1rem;
    height: 1.1rem;
    margin: 0;
  }
  fieldset .hint {
    margin-top: 0.25rem;
  }
  .slider .label {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .slider .value {
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }
  .slider input {
    width: 100%;
    height: 1.5rem;
    margin: 0;
  }
  @media (forced-colors: active) {
    .segments label:has(:checked) {
      border: 2px solid;
    }
  }
`;

function choice<Value>(
  name: string,
  options: Option<Value>[],
  chosen: Value,
  choose: (value: Value) => unknown,
): Control {
  return {
    name,
    value: options.find(({ value }) => value === chosen)?.label,
    options: options.map(({ label }) => label),
    set: (to) => options.filter(({ label }) => label === to).map(({ value }) => choose(value))[0],
  };
}

export function segments<Value>(
  label: string,
  options: Option<Value>[],
  chosen: Value,
  choose: (value: Value) => unknown,
  hint?: string,
): TemplateResult {
  return html`<fieldset ${control(choice(label, options, chosen, choose))}>
    <legend class="label">${label}</legend>
    <div class="segments">
      ${options.map(
        (option) =>
          html`<label
            ><input
              type="radio"
              name=${label}
              .checked=${live(option.value === chosen)}
              @change=${() => choose(option.value)}
            />${option.label}</label
          >`,
      )}
    </div>
    ${hint && html`<p class="hint">${hint}</p>`}
  </fieldset>`;
}

export function checkboxes<Value>(
  label: string,
  options: (Option<Value> & { checked: boolean })[],
  toggle: (value: Value, checked: boolean) => unknown,
  hint?: string,
): TemplateResult {
  const marked: Control = {
    name: label,
    value: options.flatMap((option) => (option.checked ? option.label : [])),
    options: options.map((option) => option.label),
    async set(labels: string[]) {
      for (const { label: text, value, checked } of options) {
        if (labels.includes(text) !== checked) await toggle(value, !checked);
      }
    },
  };
  return html`<fieldset ${control(marked)}>
    <legend class="label">${label}</legend>
    <div class="checkboxes">
      ${options.map(
        (option) =>
          html`<label
            ><input
              type="checkbox"
              .checked=${live(option.checked)}
              @change=${({ target }: Event) => toggle(option.value, (target as HTMLInputElement).checked)}
            />${option.label}</label
          >`,
      )}
    </div>
    ${hint && html`<p class="hint">${hint}</p>`}
  </fieldset>`;
}

export function menu<Value>(
  label: string,
  options: Option<Value>[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option.value);
  };
  return html`<label ${control(choice(label, options, chosen, choose))}>
    <span class="label">${label}</span>
    <select @change=${onChange}>
      ${options.map((option) => html`<option .selected=${live(option.value === chosen)}>${option.label}</option>`)}
    </select>
  </label>`;
}

export interface Range {
  label: string;
  min: number;
  max: number;
  step: number;
  initial: number;
  format(value: number): string;
}

export function slider(
  range: Omit<Range, "initial">,
  value: number,
  move: (value: number) => unknown,
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    move((target as HTMLInputElement).valueAsNumber);
  };
  const { label: name, min, max, step } = range;
  const marked = { name, value, range: { min, max, step }, set: move };
  return html`<label class="slider" ${control(marked)}>
    <span class="label"
      >${range.label} <span class="value" aria-hidden="true">${range.format(value)}</span></span
    >
    <input
      type="range"
      min=${range.min}
      max=${range.max}
      step=${range.step}
      aria-valuetext=${range.format(value)}
      .value=${live(String(value))}
      @input=${onInput}
    />
  </label>`;
}
