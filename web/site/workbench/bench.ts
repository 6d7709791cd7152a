import { css, html, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import { describeData } from "../../../wasm/src/wording/data.js";
import { StudyWidget } from "../../widgets/study-widget.js";
import { widgetStyles } from "../../widgets/styles.js";
import "./editors.js";
import type { Editors } from "./editors.js";
import { KINDS } from "./kinds.js";
import type { Project } from "./project.js";
import { report, reportStyles } from "./report.js";
import { pageStyles } from "../page-styles.js";
import "./toolbar.js";

/** An open study: its editors above its figures, or else its report. */
@customElement("cliolab-bench")
export class Bench extends StudyWidget {
  static override styles = [
    widgetStyles,
    pageStyles,
    reportStyles,
    css`
      .trail {
        margin: 1rem 0 0.4rem;
      }
      cliolab-toolbar {
        margin-top: 1rem;
      }
      cliolab-editors {
        margin-top: 1.25rem;
        scroll-margin-top: 1rem;
      }
      .results {
        margin-top: 2.5rem;
      }
    `,
  ];

  @property({ attribute: false }) project!: Project;
  @state() private isReport = false;
  @state() private exporting = "";
  @query("cliolab-editors") private readonly editors!: Editors;

  async readTables(files: File[]): Promise<void> {
    this.isReport = false;
    await this.updateComplete;
    await this.editors.readTables(files);
  }

  protected override render(): TemplateResult {
    const { project, session } = this;
    const title = session.description?.study.title ?? "";
    document.title = `${title} · Cliolab`;
    const results = html`<div class="spread results">
        <h2>Results</h2>
        <div class="buttons">
          <button @click=${() => this.#showReport(true)}>Printable report</button>
          <button @click=${() => this.#export("results")}>Results as JSON</button>
          <button ?hidden=${!project.layout.samples} @click=${() => this.#export("samples")}>
            Samples as CSV
          </button>
        </div>
      </div>
      <p class="hint" role="status">${this.exporting}</p>
      <div class="figures">${project.layout.figures(session)}</div>`;
    return html`${this.isReport ? report(project, () => this.#showReport(false)) : ""}
      <div ?hidden=${this.isReport}>
        <p class="hint trail">
          <a href="#">All studies</a> › ${KINDS[session.document.kind].title}
        </p>
        <h1 tabindex="-1">${title}</h1>
        <cliolab-toolbar .project=${project}></cliolab-toolbar>
        <cliolab-notices></cliolab-notices>
        <cliolab-editors .project=${project}></cliolab-editors>
        ${this.isReport ? "" : results}
      </div>`;
  }

  async #showReport(isReport: boolean): Promise<void> {
    this.isReport = isReport;
    await this.updateComplete;
    scrollTo(0, 0);
    this.renderRoot.querySelector("h1")?.focus();
  }

  async #export(what: "results" | "samples"): Promise<void> {
    const { session } = this;
    const { layout } = this.project;
    const { description } = session;
    if (!description) return;
    this.exporting = `Computing the ${what}…`;
    try {
      const { fileName, save, toCsv, toJson } = await import("../../widgets/figure/export.js");
      const name = `${description.study.title} ${what}`;
      const samples = what === "samples" && (await layout.samples?.(session));
      if (samples && samples.rows.length === 0) throw LabError.at("", "Nothing is drawn.");
      if (samples) save(toCsv(samples, describeData(description)), fileName(name, "csv"));
      else save(toJson(await layout.results(session)), fileName(name, "json"));
      this.exporting = "";
    } catch (error) {
      this.exporting = `There are no ${what} to save. ${LabError.from(error).message}`;
    }
  }
}
