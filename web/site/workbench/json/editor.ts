import { css, html, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { LabError } from "../../../../wasm/src/errors.js";
import { parseStudy } from "../../../state/study-file.js";
import { StudyWidget } from "../../../widgets/study-widget.js";
import { widgetStyles } from "../../../widgets/styles.js";
import { documentOf, type Project } from "../project.js";
import type { StudyCode } from "./code.js";

/** How long after the last key the text is tried. */
const PAUSE_MS = 600;

/** The study as JSON. Text counts once the engine accepts it; until then the fault is marked. */
@customElement("cliolab-json")
export class JsonEditor extends StudyWidget {
  static override styles = [
    widgetStyles,
    css`
      [role="status"] {
        min-height: 1.75rem;
        margin-top: 0.6rem;
      }
    `,
  ];

  @property({ attribute: false }) project!: Project;
  @state() private fault?: { message: string; line: number };
  @query("#code") private readonly parent!: HTMLElement;
  #code?: StudyCode;
  /** The study that the text stands for, so that the reader's own layout is left alone. */
  #shown = "";
  #isApplying = false;
  #timer?: number;

  protected override render(): TemplateResult {
    const { fault } = this;
    return html`<div id="code"></div>
      <div role="status">
        ${
          fault
            ? html`<p class="fault">
                <button class="quiet" @click=${() => this.#code?.goToFault()}>
                  Line ${fault.line}
                </button>
                ${fault.message} The results are still those of the last good study.
              </p>`
            : html`<p class="hint">
                The study follows as you type. Ctrl+Space offers the keys that fit.
              </p>`
        }
      </div>`;
  }

  protected override firstUpdated(): void {
    void this.#load();
  }

  async #load(): Promise<void> {
    const { StudyCode } = await import("./code.js");
    this.#code = new StudyCode(this.parent, this.session.document.kind, () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => void this.#apply(), PAUSE_MS);
    });
    this.refresh();
  }

  protected override willUpdate(): void {
    if (!this.#code || this.#isApplying) return;
    const study = documentOf(this.project);
    const shown = JSON.stringify(study);
    if (shown === this.#shown) return;
    clearTimeout(this.#timer);
    this.#code.show(study);
    this.#shown = shown;
    this.fault = undefined;
  }

  async #apply(): Promise<void> {
    const code = this.#code;
    if (!code) return;
    const { text } = code;
    try {
      const study = await parseStudy("", text);
      this.#isApplying = true;
      if (JSON.stringify(study) !== this.#shown) await this.session.replaceStudy(study);
      this.#shown = JSON.stringify(documentOf(this.project));
      this.fault = undefined;
      code.clearFault();
    } catch (error) {
      const fault = LabError.from(error);
      if (text === code.text) this.fault = { message: fault.message, line: code.markFault(fault) };
    } finally {
      this.#isApplying = false;
    }
  }
}
