import { html, type TemplateResult } from "lit";
import type { Kind } from "../../../wasm/src/analyses.js";
import type { StudyWidget } from "../study-widget.js";

/** Fires "cliolab-embed-this" from the widget, for the site to open the builder. */
export function embedButton<Of extends Kind>(widget: StudyWidget<Of>): TemplateResult | undefined {
  if (widget.session.place === "embed") return undefined;
  const press = (): void => {
    widget.dispatchEvent(new Event("cliolab-embed-this", { bubbles: true, composed: true }));
  };
  return html`<button class="quiet" @click=${press}>Embed</button>`;
}
