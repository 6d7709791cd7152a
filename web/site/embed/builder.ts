import { html, LitElement, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Kind, Request, Study } from "../../../wasm/src/analyses.js";
import type { ControlValue, EmbedConfig } from "../../../wasm/src/embed.js";
import { LabError } from "../../../wasm/src/errors.js";
import { describeData } from "../../../wasm/src/wording/data.js";
import { CATALOGUE, kindOfFigure } from "../../embed/catalogue.js";
import { checkConfig, HEIGHTS } from "../../embed/config.js";
import { Stage } from "../../embed/stage.js";
import { sharedLab } from "../../state/engine.js";
import { LONGEST_ADDRESS, unpackFragment, writeFragment } from "../../state/fragment.js";
import { type KeptStudy, shelf } from "../../state/shelf.js";
import { loadedStudies } from "../../state/studies.js";
import { readStudyFile } from "../../state/study-file.js";
import { filePicker, fileStyles } from "../../widgets/controls/files.js";
import { inputStyles, menu, segments } from "../../widgets/controls/inputs.js";
import { panelStyles } from "../../widgets/controls/panel-styles.js";
import { asNumber } from "../../widgets/controls/text-field.js";
import { widgetStyles } from "../../widgets/styles.js";
import "../header.js";
import { pageStyles } from "../page-styles.js";
import { controlList } from "./control-list.js";
import { type Amend, textBox } from "./fields.js";
import type { Parcel } from "./files.js";
import { finished, lessonForm } from "./lesson-form.js";
import "./outlet.js";
import { builderStyles } from "./styles.js";

const FIRST_DRAFT: EmbedConfig = { figure: "contest-battle" };
const THEMES = [
  { value: "auto", label: "The reader’s" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

/** Makes an embed beside a live preview. Its draft lives in the page's address. */
@customElement("cliolab-builder")
export class Builder extends LitElement {
  static override styles = [
    widgetStyles,
    inputStyles,
    fileStyles,
    pageStyles,
    panelStyles,
    builderStyles,
  ];

  @state() private draft = FIRST_DRAFT;
  @state() private kept: KeptStudy[] = [];
  @state() private fault = "";
  @query(".preview") private readonly preview!: HTMLElement | null;
  readonly #stage = new Stage();
  #addressTimer?: number;

  constructor() {
    super();
    const refresh = (): void => {
      this.requestUpdate();
    };
    this.#stage.board.addEventListener("change", refresh);
    this.#stage.addEventListener("cliolab-error", refresh);
    new ResizeObserver(refresh).observe(this.#stage);
    // What the teacher sets in the preview is where the student starts.
    this.#stage.addEventListener("cliolab-change", () => {
      const { preset, changes, view } = this.#stage.player?.session.settings ?? {};
      this.#amend({ preset, changes, view });
    });
    addEventListener("hashchange", () => void this.#follow());
    void shelf.list().then((kept) => (this.kept = kept));
    void this.#follow();
  }

  protected override render(): TemplateResult {
    const { draft } = this;
    const { player } = this.#stage;
    return html`<h1>Put a figure in your course</h1>
      <div role="alert">${this.fault && html`<p class="notice">${this.fault}</p>`}</div>
      <div class="columns">
        <div
          class="stack preview"
          .style=${`--height: ${String(this.preview?.offsetHeight ?? 0)}px`}
        >
          <cliolab-outlet
            .parcel=${this.#parcel()}
            .height=${draft.height ?? this.#stage.fullHeight}
          ></cliolab-outlet>
          <div class="spread caption">
            <p class="hint">Preview. What you set in it is where a student starts.</p>
            <button
              class="quiet"
              ?hidden=${!player?.config.guess}
              @click=${() => this.#stage.set({ guess: null, step: 1 })}
            >
              Show the question again
            </button>
            <button
              class="quiet"
              @click=${() => {
                this.#amend({ preset: undefined, changes: undefined, view: undefined });
              }}
            >
              Back to the defaults
            </button>
          </div>
          ${this.#stage}
        </div>
        <div class="card form">
          ${this.#figureForm()}
          <details open>
            <summary>Words and look</summary>
            ${this.#lookForm()}
          </details>
          <details open>
            <summary>Controls</summary>
            ${this.#controlsForm()}
          </details>
          <details ?open=${Boolean(draft.guess ?? draft.steps)}>
            <summary>Lesson</summary>
            ${lessonForm(draft, this.#amend)}
          </details>
        </div>
      </div>`;
  }

  get #kind(): Kind {
    return kindOfFigure(this.draft.figure) ?? "contest";
  }

  #figureForm(): TemplateResult {
    const { figure, study = CATALOGUE[this.#kind].study } = this.draft;
    const offers = [
      ...(typeof study === "object"
        ? [{ label: `Yours: ${study.title ?? "untitled"}`, kind: study.kind, start: { study } }]
        : []),
      ...[...loadedStudies.values()].map(({ title = "", kind, name }) => ({
        label: title,
        kind,
        start: { study: name },
      })),
      ...this.kept.map(({ title, kind, link }) => ({
        label: `Workbench: ${title}`,
        kind,
        start: link,
      })),
    ];
    const figures = Object.entries(CATALOGUE[this.#kind].figures);
    return html`<div class="stack">
      ${menu(
        "Study",
        offers.map((offer) => ({ label: offer.label, value: offer })),
        offers.find(({ start }) => start.study === study),
        (offer) => {
          if (offer) this.#chooseStudy(offer.kind, offer.start);
        },
      )}
      ${menu(
        "Figure",
        figures.map(([value, [label]]) => ({ value, label })),
        figure,
        (name) => {
          this.#amend({ figure: name });
        },
      )}
      <div>
        ${filePicker({ label: "Or a study file of your own", accept: ".json" }, ([file]) => file && this.#openFile(file))}
      </div>
    </div>`;
  }

  #lookForm(): TemplateResult {
    const { title, prompt, theme = "auto", height } = this.draft;
    const setHeight = async (text: string): Promise<void> => {
      const parts = { height: text.trim() ? asNumber(text.replace(/px\s*$/i, "")) : undefined };
      await checkConfig({ ...this.draft, ...parts });
      this.#amend(parts);
    };
    return html`<div class="stack">
      ${textBox("Title", title, (text) => {
        this.#amend({ title: text || undefined });
      })}
      ${textBox(
        "Prompt",
        prompt,
        (text) => {
          this.#amend({ prompt: text || undefined });
        },
        3,
      )}
      ${segments("Theme", [...THEMES], theme, (to) => {
        this.#amend({ theme: to });
      })}
      <cliolab-field
        label="Height, in pixels"
        hint="From ${HEIGHTS.least}. Leave it empty to fit the content."
        .value=${String(height ?? "")}
        .commit=${setHeight}
      ></cliolab-field>
    </div>`;
  }

  #controlsForm(): TemplateResult {
    const { controls } = this.#stage.board;
    const list = (isFurther: boolean): TemplateResult[] =>
      controlList(
        this.draft,
        controls.filter((control) => control.isFurther === isFurther),
        this.#amend,
        this.#setValue,
      );
    const [own, further] = [list(false), list(true)];
    return html`${own.length > 0 ? own : html`<p class="hint">This figure has none of its own.</p>`}
      <details ?hidden=${further.length === 0}>
        <summary>The study’s other controls</summary>
        ${further}
      </details>`;
  }

  #parcel(): Parcel | undefined {
    const { player } = this.#stage;
    const { link, description } = player?.session ?? {};
    if (!player || !link || !description || player.config.figure !== this.draft.figure)
      return undefined;
    const config = { ...finished(this.draft), ...link };
    const [figure = ""] = CATALOGUE[this.#kind].figures[config.figure] ?? [];
    const sources = (player.study.sources ?? []).map(({ citation }) => `After ${citation}`);
    return {
      config,
      study: description.document,
      title: config.title ?? `${description.study.title}: ${figure}`,
      credit: [describeData(description), ...sources].join(" "),
    };
  }

  async #follow(): Promise<void> {
    await this.#attempt(async () => {
      const config = ((await unpackFragment(location.hash)) ?? FIRST_DRAFT) as EmbedConfig;
      await checkConfig(config);
      this.draft = config;
    });
    await this.#preview();
  }

  #chooseStudy(kind: Kind, start: Partial<EmbedConfig>): void {
    const { title, prompt, theme, height, guess, steps } = this.draft;
    const [first = ""] = Object.keys(CATALOGUE[kind].figures);
    const figure = kind === this.#kind ? this.draft.figure : first;
    this.draft = { figure, title, prompt, theme, height, guess, steps };
    this.#amend(start);
  }

  #openFile(file: File): Promise<void> {
    return this.#attempt(async () => {
      const study: Study = await readStudyFile(file);
      await sharedLab().analyse("describe", { study } as Request<"describe">);
      this.#chooseStudy(study.kind, { study });
    });
  }

  readonly #setValue = (name: string, value: ControlValue): Promise<void> =>
    this.#attempt(() => this.#stage.set({ controls: { [name]: value } }));

  readonly #amend: Amend = (parts) => {
    this.draft = { ...this.draft, ...parts };
    void this.#preview();
    // Browsers limit how often a page may rewrite its address.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => {
      void writeFragment(this.draft).then((fragment) => {
        if (fragment.length <= LONGEST_ADDRESS) history.replaceState(null, "", fragment);
      });
    }, 200);
  };

  async #preview(): Promise<void> {
    await this.#stage.open(finished(this.draft));
    await this.#stage.player?.addEditors();
  }

  async #attempt(action: () => Promise<unknown>): Promise<void> {
    try {
      await action();
      this.fault = "";
    } catch (error) {
      this.fault = LabError.from(error).message;
    }
  }
}
