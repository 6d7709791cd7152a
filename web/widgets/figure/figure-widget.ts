import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import type { Description, Kind } from "../../../wasm/src/analyses.js";
import type { EmbedResult } from "../../../wasm/src/embed.js";
import type { LabError } from "../../../wasm/src/errors.js";
import { describeData } from "../../../wasm/src/wording/data.js";
import { drawPanel } from "../../charts/panel.js";
import { copyText } from "../clipboard.js";
import { inputStyles, type Range, slider } from "../controls/inputs.js";
import { StudyWidget } from "../study-widget.js";
import { widgetStyles } from "../styles.js";
import { disclosure, saveButtons } from "./actions.js";
import type { FigureContent, FigureLayout } from "./content.js";
import { dataTable } from "./data-table.js";
import { embedButton } from "./embed-button.js";
import type { ExportFormat } from "./export.js";
import { figureStyles } from "./figure-styles.js";
import { legend } from "./legend.js";
import { TaskWatcher } from "./task-watcher.js";

const PANEL_GAP = 20;

/** As many columns as fit, but in even rows: four panels go 2 + 2, not 3 + 1. */
function countColumns(panels: number, leastWidth: number, width: number): number {
  const fitting = Math.max(1, Math.floor((width + PANEL_GAP) / (leastWidth + PANEL_GAP)));
  return Math.ceil(panels / Math.ceil(panels / fitting));
}

function creditOf({ source, badge }: FigureContent): string {
  return [badge && `${badge}.`, source && describeData(source)].filter(Boolean).join(" ");
}

/**
 * A figure with its reading, legend, table and exports.
 * It asks for new results, and draws them, only while it is near the screen or in a report.
 * Fires "cliolab-drawn" after each update.
 */
export abstract class FigureWidget<Of extends Kind> extends StudyWidget<Of> {
  static override styles = [widgetStyles, figureStyles, inputStyles];

  protected abstract readonly heading: string;
  protected abstract readonly layout: FigureLayout;
  /** Nothing while its results are still to come. Asks for them through {@link watcher}. */
  protected abstract content(description: Description<Of>): FigureContent | undefined;

  protected readonly watcher = new TaskWatcher(this, () => this.session.tasks);
  @state() private near = false;
  @state() private onScreen = false;
  @state() private width = 0;
  @state() private tableOpen = false;
  @state() private noteOpen = false;
  @state() private copied = "";
  @query(".drawing") private readonly drawing!: HTMLElement;
  @query(".reading") private readonly reading!: HTMLElement;
  /** The last content stays up, dimmed, until the next arrives. */
  #shown?: FigureContent;
  #isSettled = false;
  /** Why it has no result, if it cannot have one. */
  fault?: LabError;
  #askedAbout?: Description<Of>;
  #charts: Element[] = [];
  #observers: (IntersectionObserver | ResizeObserver)[] = [];

  /** Nothing while it is being computed. */
  get result(): EmbedResult | undefined {
    const shown = this.#shown;
    if (!shown || !this.#isSettled || this.isUpdatePending) return undefined;
    return { reading: shown.reading, table: shown.table(), credit: creditOf(shown) };
  }

  /** A `tabindex` on the element itself would take its controls out of the order of tabbing. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector("figure")?.focus(options);
  }

  protected controls(): TemplateResult | typeof nothing {
    return nothing;
  }

  /** Where a slider of the figure's own stands. */
  protected position(key: string, range: Range): number {
    const value = this.session.settings.view[key];
    return typeof value === "number"
      ? Math.min(Math.max(value, range.min), range.max)
      : range.initial;
  }

  protected sliders(ranges: Record<string, Range>): TemplateResult[] {
    return Object.entries(ranges).map(([key, range]) =>
      slider(range, this.position(key, range), (value) => {
        this.session.show({ [key]: value });
      }),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const isPrinted = this.closest("[data-report]") !== null;
    this.toggleAttribute("printed", isPrinted);
    const nearness = new IntersectionObserver(
      (entries) => (this.near = isPrinted || (entries.at(-1)?.isIntersecting ?? false)),
      { rootMargin: "400px" },
    );
    const sight = new IntersectionObserver(
      (entries) => (this.onScreen = entries.at(-1)?.isIntersecting ?? false),
    );
    const size = new ResizeObserver(() => (this.width = this.drawing.clientWidth));
    this.#observers = [nearness, sight, size];
    void this.updateComplete.then(() => {
      for (const observer of this.#observers) observer.observe(this);
      this.width = this.drawing.clientWidth;
    });
  }

  protected override updated(changed: PropertyValues): void {
    this.dispatchEvent(new Event("cliolab-drawn"));
    // The reading may grow but not shrink, or a slider under it would bob as it is dragged.
    const { style } = this.reading;
    if (changed.has("width")) style.minHeight = "";
    else if (this.matches(":hover, :focus-within"))
      style.minHeight = `${String(this.reading.offsetHeight)}px`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.#observers) observer.disconnect();
    this.near = false;
  }

  protected override render(): TemplateResult {
    const { description, failure } = this.session;
    // A slider should not wait for figures that are out of sight.
    const isWanted = this.near && (this.onScreen || this.session.isCalm);
    const fresh = isWanted && description ? this.content(description) : undefined;
    // Scrolling away must not throw away a long run. A change of study makes it useless.
    if (isWanted) this.#askedAbout = description;
    else if (this.isConnected && this.#askedAbout === description) this.watcher.keep();
    const { tasks } = this.watcher;
    const fault = (this.fault = failure ?? tasks.find((task) => task.error)?.error);
    const shown = (this.#shown = fresh ?? this.#shown);
    const stopped = tasks.some((task) => task.state === "stopped");
    const busy =
      !fault &&
      !stopped &&
      (!fresh || !this.session.isCalm || tasks.some((task) => task.state === "running"));

    this.#isSettled = !busy && !fault && !stopped;
    const isEmbedded = this.session.place === "embed";
    // Only the figure that the reader is working with speaks, or a room would babble.
    const speech = isEmbedded || this.matches(":focus-within") ? "polite" : "off";
    const note = html`<p class="hint">${shown?.note}</p>`;
    const badge = shown?.source?.data.simulated ? "Simulated data" : shown?.badge;

    return html`<figure class="card" tabindex="-1" aria-busy=${busy}>
      <figcaption>
        <p class="heading">
          ${this.heading}${badge ? html` <span class="simulated">${badge}</span>` : ""}
        </p>
        <p class="reading ${fault ? "fault" : ""}" aria-live=${speech}>
          ${fault?.message ?? (stopped && !fresh ? "Stopped before there was a result." : (shown?.reading ?? "Working…"))}
        </p>
      </figcaption>
      <div class="controls">${this.controls()}</div>
      <slot name="controls"></slot>
      <div class="drawing ${(this.near && !fresh) || fault ? "stale" : ""}">
        ${legend(shown?.legend ?? [])} ${this.#diagram()} ${this.#panels(fresh !== undefined)}
      </div>
      <footer>
        ${isEmbedded ? "" : note}
        <div class="actions">
          ${isEmbedded ? disclosure("Notes", this.noteOpen, () => (this.noteOpen = !this.noteOpen)) : ""}
          ${disclosure("Table", this.tableOpen, () => (this.tableOpen = !this.tableOpen))}
          ${saveButtons((format) => this.#export(format))}
          ${isEmbedded ? html`<button class="quiet" aria-label="Copy the table" @click=${this.#copy}>Copy</button>` : embedButton(this)}
        </div>
      </footer>
      ${this.noteOpen ? note : ""}
      ${isEmbedded ? html`<p class="hint copied" role="status">${this.copied}</p>` : ""}
      ${this.tableOpen && shown ? dataTable(shown.table(), this.heading) : ""}
    </figure>`;
  }

  #diagram(): TemplateResult | undefined {
    if (this.width === 0) return undefined;
    if (this.#shown) return this.#shown.diagram?.(this.width);
    const height = this.layout.diagram?.(this.width);
    return height ? html`<div .style=${`height: ${String(height)}px`}></div>` : undefined;
  }

  #panels(redraw: boolean): TemplateResult | typeof nothing {
    const count = this.#shown?.panels.length ?? this.layout.panels;
    if (count === 0) return nothing;
    const height = this.#shown?.height ?? this.layout.height;
    const columns = countColumns(count, this.layout.leastWidth, this.width);
    const width = Math.floor((this.width - PANEL_GAP * (columns - 1)) / columns);
    if (redraw && width > 0) {
      this.#charts = (this.#shown?.panels ?? []).map((panel) =>
        drawPanel(panel, width, height, this.heading),
      );
    }
    const grid = `grid: auto-flow ${String(height)}px / repeat(${String(columns)}, minmax(0, 1fr)); column-gap: ${String(PANEL_GAP)}px`;
    const blanks = Array.from({ length: count }, () => html`<div class="blank"></div>`);
    return html`<div class="panels" .style=${grid}>
      ${this.#charts.length > 0 ? this.#charts : blanks}
    </div>`;
  }

  /** For hosts that block downloads. */
  readonly #copy = async (): Promise<void> => {
    const { toTabbed } = await import("./export.js");
    const shown = this.#shown;
    if (shown)
      this.copied = await copyText("The table is", toTabbed(shown.table(), creditOf(shown)));
  };

  async #export(format: ExportFormat): Promise<void> {
    const { download } = await import("./export.js");
    if (!this.#shown) return;
    const { reading, note } = this.#shown;
    const exhibit = {
      heading: this.heading,
      caption: `${reading} ${note}`,
      credit: creditOf(this.#shown),
      table: this.#shown.table(),
      drawing: this.drawing,
    };
    await download(exhibit, format);
  }
}
