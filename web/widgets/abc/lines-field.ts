import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LabError } from "../../../wasm/src/errors.js";
import type { Lines } from "../../../wasm/src/kinds/abc.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";

export const linesStyles = css`
  textarea {
    display: block;
    width: 100%;
    padding: 0.4rem 0.65rem;
    font: 0.875rem / 1.5 var(--mono);
    resize: vertical;
    field-sizing: content;
  }
  textarea[aria-invalid="true"] {
    border-color: var(--fault);
  }
  code {
    font-family: var(--mono);
  }
`;

export interface LinesField {
  label: string;
  /** In the document, as errors name it. */
  place: string;
  lines: Lines | undefined;
  fault: LabError | undefined;
  change(lines: Lines): void;
}

/** A box with a formula on each line. A line that is left alone keeps its source. */
export function linesField(field: LinesField): TemplateResult {
  const { label, place, lines = [], fault } = field;
  const isFaulty = fault?.place.startsWith(place) ?? false;
  const onInput = ({ target }: Event): void => {
    const texts = (target as HTMLTextAreaElement).value.split("\n");
    field.change(texts.map((text) => lines.find((line) => valueOf(line) === text) ?? text));
  };
  const index = /\[(\d+)\]$/.exec(fault?.place ?? "")?.[1];
  const where = [
    index !== undefined && `Line ${String(Number(index) + 1)}`,
    fault?.character !== undefined && `character ${String(fault.character)}`,
  ].filter(Boolean);
  return html`<div>
    <label>
      <span class="label">${label}</span>
      <textarea
        rows=${Math.max(2, lines.length)}
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${isFaulty}
        .value=${live(lines.map((line) => valueOf(line)).join("\n"))}
        @input=${onInput}
      ></textarea>
    </label>
    ${isFaulty ? html`<p class="hint fault">${where.join(", ")}${where.length > 0 ? ": " : ""}${fault?.reason}</p>` : ""}
  </div>`;
}
