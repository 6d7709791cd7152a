import { html, type TemplateResult } from "lit";
import type { ExportFormat } from "./export.js";

const FORMATS: ExportFormat[] = ["svg", "png", "csv", "json"];

export function disclosure(label: string, isOpen: boolean, toggle: () => unknown): TemplateResult {
  return html`<button class="quiet" aria-expanded=${isOpen} @click=${toggle}>${label}</button>`;
}

export function saveButtons(save: (format: ExportFormat) => unknown): TemplateResult[] {
  return FORMATS.map(
    (format) =>
      html`<button
        class="quiet"
        aria-label="Save as ${format.toUpperCase()}"
        @click=${() => save(format)}
      >
        ${format.toUpperCase()}
      </button>`,
  );
}
