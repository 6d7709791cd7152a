import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import { LONGEST_SHARED_LINK, writeFragment } from "../../state/fragment.js";
import type { Settings } from "../../state/settings.js";
import { copyText } from "../../widgets/clipboard.js";
import { StudyWidget } from "../../widgets/study-widget.js";
import { widgetStyles } from "../../widgets/styles.js";
import { documentOf, type Project } from "./project.js";
import { pageStyles } from "../page-styles.js";

const KEEPING = {
  untouched: "Changes will be kept in this browser",
  writing: "Keeping…",
  kept: "Kept in this browser",
  unkept: "Not kept",
};
const UNKEPT = "This browser would not store your work. Save the study before you leave the page.";
const FORKED =
  "This study was changed in another tab too, so this tab now works on a copy. Both are in your list of studies.";

/** Undo, redo and the ways to take a study away, with a word on whether it is safe. */
@customElement("cliolab-toolbar")
export class Toolbar extends StudyWidget {
  static override styles = [
    widgetStyles,
    pageStyles,
    css`
      .notice button {
        margin-top: 0.5rem;
      }
    `,
  ];

  @property({ attribute: false }) project!: Project;
  /** What was last said, and of which settings. */
  @state() private said?: { settings: Settings; message: string; offersFile?: boolean };
  #connection?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    this.project.keeper.addEventListener("change", this.refresh, { signal });
    addEventListener("keydown", this.#onKey, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { state, hasForked } = this.project.keeper;
    const said = this.said?.settings === session.settings ? this.said : undefined;
    const warnings = [hasForked && FORKED, state === "unkept" && UNKEPT].filter(Boolean);
    return html`<div class="spread">
        <div class="buttons">
          <button aria-disabled=${!session.canUndo} @click=${() => session.undo()}>Undo</button>
          <button aria-disabled=${!session.canRedo} @click=${() => session.redo()}>Redo</button>
          <button @click=${this.#save}>Save study</button>
          <button @click=${this.#copyLink}>Copy link</button>
        </div>
        <p class="hint">${KEEPING[state]}</p>
      </div>
      <div role="status">
        ${warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
        ${
          said &&
          html`<div class="notice">
            <p>${said.message}</p>
            <button ?hidden=${!said.offersFile} @click=${this.#save}>Save the file</button>
          </div>`
        }
      </div>`;
  }

  readonly #save = async (): Promise<void> => {
    const { fileName, save, toJson } = await import("../../widgets/figure/export.js");
    const title = this.session.description?.study.title ?? "";
    save(toJson(documentOf(this.project)), fileName(title, "json"));
  };

  readonly #copyLink = async (): Promise<void> => {
    const { link, settings } = this.session;
    if (!link) return;
    const address = new URL(await writeFragment(link), location.href).href;
    if (address.length > LONGEST_SHARED_LINK) {
      const message = `A link to this study would have ${formatCount(address.length)} characters, and is likely to be cut on its way. Send the study as a file instead.`;
      this.said = { settings, message, offersFile: true };
    } else {
      const copied = await copyText("Link", address);
      const message = `${copied} Whoever has it has the study as it is now, with your data.`;
      this.said = { settings, message };
    }
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const [target] = event.composedPath();
    // A box of text has an undo of its own.
    const isTyping = target instanceof Element && target.matches(":read-write");
    if (isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    void this.session[key === "y" || event.shiftKey ? "redo" : "undo"]();
  };
}
