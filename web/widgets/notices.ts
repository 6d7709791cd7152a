import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { StudyWidget } from "./study-widget.js";
import { widgetStyles } from "./styles.js";

/**
 * What a reader should know before trusting the figures: about the link, and about the data.
 * `offer-drop` is what to add where simulated data stand in for a data set.
 */
@customElement("cliolab-notices")
export class Notices extends StudyWidget {
  static override styles = [
    widgetStyles,
    css`
      p {
        margin-top: 0.75rem;
        padding: 0.7rem 1rem;
        border-radius: 8px;
        background: var(--notice);
        text-align: left;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { description, notices } = this.session;
    const standsIn = description && "stands_in" in description.data && description.data.stands_in;
    const offer = standsIn && this.getAttribute("offer-drop");
    const all = [...notices, ...(description?.notes ?? []), ...(offer ? [offer] : [])];
    return html`<div role="status">${all.map((notice) => html`<p>${notice}</p>`)}</div>`;
  }
}
