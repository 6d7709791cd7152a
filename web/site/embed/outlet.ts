import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import { formatCount } from "../../../wasm/src/format.js";
import { LONGEST_SHARED_LINK } from "../../state/fragment.js";
import { inputStyles, menu, segments } from "../../widgets/controls/inputs.js";
import { widgetStyles } from "../../widgets/styles.js";
import { pageStyles } from "../page-styles.js";
import type { Parcel } from "./files.js";
import {
  elementSnippet,
  frameAddress,
  frameSnippet,
  type Platform,
  PLATFORMS,
} from "./snippets.js";

const FORMS = {
  frame: { label: "Frame", help: "" },
  element: {
    label: "Element",
    help: "For pages that allow scripts. It fits its content, and several share one engine.",
  },
  file: {
    label: "Single file",
    help: "One HTML file with the engine and the data. It works from disk, with no network.",
  },
  scorm: {
    label: "SCORM",
    help: "A SCORM 1.2 package. It resumes where the student left, and reports completion once the guess is made, the last step reached and a result shown.",
  },
};
type Form = keyof typeof FORMS;

function optionsOf<Key extends string>(all: Record<Key, { label: string }>) {
  return (Object.keys(all) as Key[]).map((value) => ({ value, label: all[value].label }));
}

/** The four ways to take an embed away. */
@customElement("cliolab-outlet")
export class Outlet extends LitElement {
  static override styles = [
    widgetStyles,
    inputStyles,
    pageStyles,
    css`
      .stack {
        gap: 0.6rem;
      }
      fieldset {
        flex: 1 1 17rem;
      }
      textarea {
        width: 100%;
        font: 0.75rem / 1.4 var(--mono);
        word-break: break-all;
        resize: vertical;
      }
      .notice {
        margin: 0;
        font-size: var(--small);
      }
      [role="status"]:empty {
        position: absolute;
      }
    `,
  ];

  /** Nothing while the preview is not open. */
  @property({ attribute: false }) parcel?: Parcel;
  /** Of the frame, for hosts that do not fit it to its content. */
  @property({ type: Number }) height = 600;
  @state() private form: Form = "frame";
  @state() private platform: Platform = "any";
  @state() private address = "";
  @state() private said = "";
  @query("textarea") private readonly box!: HTMLTextAreaElement;
  #addressed = "";

  protected override willUpdate(changed: PropertyValues): void {
    const config = JSON.stringify(this.parcel?.config ?? null);
    if (config !== this.#addressed || changed.has("form") || changed.has("platform"))
      this.said = "";
    if (config === this.#addressed || !this.parcel) return;
    this.#addressed = config;
    this.address = "";
    void frameAddress(this.parcel.config).then((address) => {
      if (config === this.#addressed) this.address = address;
    });
  }

  protected override render(): TemplateResult {
    const { form, platform, parcel } = this;
    const isText = form === "frame" || form === "element";
    const snippet = this.#snippet();
    return html`<section class="card stack" aria-label="Take it to your course">
      <div class="row">
        ${segments("Take it as", optionsOf(FORMS), form, (to) => (this.form = to))}
        ${form === "frame" ? menu("For", optionsOf(PLATFORMS), platform, (to) => (this.platform = to)) : ""}
        <button class="primary" ?disabled=${!parcel} @click=${isText ? this.#copy : this.#save}>
          ${isText ? "Copy the snippet" : "Save the file"}
        </button>
      </div>
      <p class="hint">${form === "frame" ? PLATFORMS[platform].help : FORMS[form].help}</p>
      <textarea
        aria-label="Snippet"
        readonly
        rows="3"
        ?hidden=${!isText}
        .value=${snippet}
      ></textarea>
      ${this.#cautions(isText).map((caution) => html`<p class="notice">${caution}</p>`)}
      <p role="status">${this.said}</p>
    </section>`;
  }

  #snippet(): string {
    const { parcel, address } = this;
    if (!parcel) return "";
    if (this.form === "element") return elementSnippet(parcel.config);
    return address && frameSnippet(address, parcel.title, this.height, this.platform);
  }

  #cautions(isText: boolean): string[] {
    const { study, changes = {} } = this.parcel?.config ?? {};
    const { length } = this.address;
    const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    return [
      isText &&
        isLocal &&
        "This site runs on your own computer, so only you can see its snippets. For a class, publish the site or take a file.",
      this.form === "frame" &&
        length > LONGEST_SHARED_LINK &&
        `The address has ${formatCount(length)} characters, and an editor may cut it. A single file is safer.`,
      (typeof study === "object" || "data" in changes) &&
        "Whoever can open the embed has the study, with any data of yours.",
    ].filter((caution) => typeof caution === "string");
  }

  readonly #copy = async (): Promise<void> => {
    this.box.select();
    try {
      await navigator.clipboard.writeText(this.box.value);
      this.said = "Copied.";
    } catch {
      this.said = "The browser would not copy it. It is selected, so press Ctrl+C or ⌘C.";
    }
  };

  readonly #save = async (): Promise<void> => {
    const { parcel, form } = this;
    if (!parcel) return;
    this.said = "Packing…";
    try {
      const [{ scormPackage, singleFile }, { fileName, save }] = await Promise.all([
        import("./files.js"),
        import("../../widgets/figure/export.js"),
      ]);
      const [content, type, extension] =
        form === "scorm"
          ? [await scormPackage(parcel), "application/zip", "zip"]
          : [await singleFile(parcel), "text/html", "html"];
      const name = fileName(parcel.title.slice(0, 80), extension);
      save(new Blob([content], { type }), name);
      this.said = `Saved as ${name}.`;
    } catch (error) {
      this.said = `It could not be packed. ${LabError.from(error).message}`;
    }
  };
}
