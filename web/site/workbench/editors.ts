import { css, html, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import { describeData } from "../../../wasm/src/wording/data.js";
import "../../widgets/controls/text-field.js";
import { StudyWidget } from "../../widgets/study-widget.js";
import { widgetStyles } from "../../widgets/styles.js";
import "../../widgets/tables/import.js";
import type { ImportDetail, TableImport } from "../../widgets/tables/import.js";
import "./json/editor.js";
import type { Project } from "./project.js";
import { pageStyles } from "../page-styles.js";

const TABS = ["Data", "Model", "JSON"] as const;
type Tab = (typeof TABS)[number];

/** The three ways to change a study. */
@customElement("cliolab-editors")
export class Editors extends StudyWidget {
  static override styles = [
    widgetStyles,
    pageStyles,
    css`
      [role="tablist"] {
        display: flex;
        gap: 0.25rem;
        margin-bottom: 1rem;
        border-bottom: 1px solid var(--rule);
      }
      [role="tab"] {
        margin-bottom: -1px;
        padding: 0.55rem 1.1rem;
        border: 0;
        border-radius: 0;
        background: none;
        color: var(--muted);
        font-size: 1.0625rem;
        font-weight: 600;
      }
      [role="tab"][aria-selected="true"] {
        border-bottom: 3px solid var(--accent);
        padding-bottom: calc(0.55rem - 3px);
        color: var(--ink);
      }
      details[open] > summary {
        margin-bottom: 0.9rem;
      }
      details.card {
        padding-block: 0.9rem;
      }
    `,
  ];

  @property({ attribute: false }) project!: Project;
  @state() private tab: Tab = "Data";
  @state() private imported?: ImportDetail;
  @state() private fault = "";
  @query("cliolab-table-import") private readonly importer!: TableImport;
  /** A tab is built when it is first shown, and then keeps what was typed in it. */
  readonly #built = new Set<Tab>();

  async readTables(files: File[]): Promise<void> {
    this.tab = "Data";
    await this.updateComplete;
    this.scrollIntoView();
    await this.importer.open(files);
  }

  protected override render(): TemplateResult {
    const { project, session } = this;
    this.#built.add(this.tab);
    const panels = {
      Data: () => this.#data(),
      Model: () =>
        html`<cliolab-field
            label="Title of the study"
            .value=${session.description?.study.title ?? ""}
            .commit=${(text: string) => session.edit({ title: text.trim() || undefined })}
          ></cliolab-field>
          ${project.layout.model(session)}`,
      JSON: () => html`<cliolab-json class="card" .project=${project}></cliolab-json>`,
    };
    return html`<div role="tablist" aria-label="Edit the study" @keydown=${this.#steer}>
        ${TABS.map(
          (tab) =>
            html`<button
              role="tab"
              id=${tab}
              aria-controls="${tab}-panel"
              aria-selected=${tab === this.tab}
              tabindex=${tab === this.tab ? 0 : -1}
              @click=${() => (this.tab = tab)}
            >
              ${tab}
            </button>`,
        )}
      </div>
      ${TABS.map(
        (tab) =>
          html`<div
            role="tabpanel"
            class="stack"
            id="${tab}-panel"
            aria-labelledby=${tab}
            ?hidden=${tab !== this.tab}
          >
            ${this.#built.has(tab) ? panels[tab]() : ""}
          </div>`,
      )}`;
  }

  #data(): TemplateResult {
    const { session, imported } = this;
    const { description, document, study } = session;
    const notes = imported?.study === study ? imported.notes : [];
    return html`<section class="card stack" aria-label="Your own table">
        <div role="status">
          <p><strong>Now in use:</strong> ${description && describeData(description)}</p>
          ${notes.map((note) => html`<p class="hint">${note}</p>`)}
          <p class="fault">${this.fault}</p>
        </div>
        <cliolab-table-import
          .study=${document}
          @cliolab-import=${this.#adopt}
        ></cliolab-table-import>
      </section>
      ${this.project.layout.data(session)}`;
  }

  readonly #adopt = async ({ detail }: CustomEvent<ImportDetail>) => {
    try {
      await this.session.replaceStudy(detail.study);
      this.imported = detail;
      this.fault = "";
    } catch (error) {
      this.fault = LabError.from(error).message;
    }
  };

  readonly #steer = (event: KeyboardEvent): void => {
    const now = TABS.indexOf(this.tab);
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.tab = TABS.at(next % TABS.length) ?? this.tab;
    this.renderRoot.querySelector<HTMLElement>(`#${this.tab}`)?.focus();
  };
}
