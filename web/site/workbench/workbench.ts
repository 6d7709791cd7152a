import { html, LitElement, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { LabError } from "../../../wasm/src/errors.js";
import { sharedLab } from "../../state/engine.js";
import { shelf } from "../../state/shelf.js";
import { widgetStyles } from "../../widgets/styles.js";
import "../common.js";
import "./bench.js";
import type { Bench } from "./bench.js";
import { openAddress, openFile, type Project } from "./project.js";
import "./start.js";
import { pageStyles } from "../page-styles.js";

const PAGE_TITLE = document.title;

/** Shows the study that the address names, or else the ways to start one. */
@customElement("cliolab-workbench")
export class Workbench extends LitElement {
  static override styles = [widgetStyles, pageStyles];

  /** Null where the address names none. */
  @state() private project?: Project | null;
  @state() private fault = "";
  @query("cliolab-bench") private readonly bench!: Bench | null;
  #visits = 0;

  constructor() {
    super();
    addEventListener("hashchange", () => void this.#follow());
    addEventListener("dragover", this.#takeDrop);
    addEventListener("drop", this.#takeDrop);
    addEventListener("beforeunload", (event) => {
      if (shelf.hasUnkept || this.project?.keeper.state === "writing") event.preventDefault();
    });
    // The engine loads while the reader chooses.
    sharedLab();
    void this.#follow();
  }

  protected override render(): TemplateResult {
    const { project } = this;
    const bench = html`<cliolab-study .session=${project?.session}>
      <cliolab-bench .project=${project}></cliolab-bench>
      <cliolab-progress></cliolab-progress>
    </cliolab-study>`;
    const start = html`<cliolab-start .open=${this.#openFile}></cliolab-start>`;
    return html`<div role="alert">${this.fault && html`<p class="notice">${this.fault}</p>`}</div>
      ${project ? keyed(project, bench) : project === null ? start : html`<p class="hint">Opening…</p>`}`;
  }

  async #follow(): Promise<void> {
    const visit = ++this.#visits;
    try {
      const project = await openAddress(location.hash);
      if (visit === this.#visits) await this.#show(project ?? null, visit > 1);
    } catch (error) {
      if (visit !== this.#visits) return;
      await this.#show(null, false);
      this.fault = `This link could not be opened. ${LabError.from(error).message}`;
    }
  }

  async #show(project: Project | null, takesFocus: boolean): Promise<void> {
    this.project = project;
    this.fault = "";
    document.title = PAGE_TITLE;
    const visit = this.#visits;
    project?.keeper.addEventListener("change", () => {
      const { id, state } = project.keeper;
      if (!id || state === "writing" || visit !== this.#visits) return;
      history.replaceState(null, "", `#kept=${id}`);
    });
    if (!takesFocus) return;
    await this.updateComplete;
    const page = this.renderRoot.querySelector<LitElement>("cliolab-bench, cliolab-start");
    await page?.updateComplete;
    scrollTo(0, 0);
    page?.renderRoot.querySelector("h1")?.focus();
  }

  readonly #openFile = async (file: File): Promise<void> => {
    try {
      const project = await openFile(file);
      this.#visits++;
      history.pushState(null, "", "#");
      await this.#show(project, true);
      await project.keeper.keep();
    } catch (error) {
      this.fault = `“${file.name}” could not be opened as a study. ${LabError.from(error).message}`;
      scrollTo(0, 0);
    }
  };

  readonly #takeDrop = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const [first] = files;
    if (event.type !== "drop" || !first) return;
    if (/\.json$/i.test(first.name)) void this.#openFile(first);
    else if (this.bench) void this.bench.readTables(files);
    else this.fault = "First choose what to ask of your table, then drop it on the page.";
  };
}
