import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { EmbedConfig } from "../../../wasm/src/embed.js";
import { MOST_CHARACTERS } from "../../embed/config.js";

/** Replaces keys of the config. `undefined` removes one. */
export type Amend = (parts: Partial<EmbedConfig>) => void;

/** Text that counts as it is typed. */
export function textBox(
  label: string,
  value: string | undefined,
  type: (text: string) => unknown,
  rows = 1,
): TemplateResult {
  const onInput = ({ target }: Event): unknown => type((target as HTMLInputElement).value);
  const text = live(value ?? "");
  return html`<label
    ><span class="label">${label}</span>${
      rows > 1
        ? html`<textarea
            rows=${rows}
            maxlength=${MOST_CHARACTERS}
            .value=${text}
            @input=${onInput}
          ></textarea>`
        : html`<input type="text" maxlength=${MOST_CHARACTERS} .value=${text} @input=${onInput} />`
    }</label
  >`;
}
