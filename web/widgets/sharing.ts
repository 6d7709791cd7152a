import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { describeData } from "../../wasm/src/wording/data.js";
import { LONGEST_ADDRESS, writeFragment } from "../state/fragment.js";
import type { Settings } from "../state/settings.js";
import { copyText } from "./clipboard.js";
import { StudyWidget } from "./study-widget.js";
import { widgetStyles } from "./styles.js";

/** From the folder of the site's scripts. */
const WORKBENCH = "../workbench/";

/** Copies a link or a citation, takes the study to the workbench, or goes back to the defaults. */
@customElement("cliolab-sharing")
export class Sharing extends StudyWidget {
  static override styles = [
    widgetStyles,
    css`
      :host([hidden]) {
        display: none;
      }
      p {
        align-self: center;
      }
    `,
  ];

  /** What was last said, and of which settings. */
  @state() private said?: { settings: Settings; message: string };

  override connectedCallback(): void {
    super.connectedCallback();
    this.hidden = this.session.place !== "room";
  }

  protected override render(): TemplateResult {
    return html`<div class="row">
      <button @click=${() => this.#copy("Link", [])}>Copy link</button>
      <button @click=${() => this.#copy("Citation", this.#citation())}>Copy citation</button>
      <button @click=${() => this.#openInWorkbench()}>Open in the workbench</button>
      <button @click=${() => this.session.open()}>Back to the defaults</button>
      <p class="hint" role="status">
        ${this.said?.settings === this.session.settings ? this.said.message : ""}
      </p>
    </div>`;
  }

  #citation(): string[] {
    const { description, study } = this.session;
    if (!description) return [];
    const { title, revision, engine } = description.study;
    return [
      `Cliolab ${engine}, “${title}”, revision ${String(revision)}.`,
      describeData(description),
      ...(study.sources ?? []).map(({ citation }) => `After ${citation}`),
    ];
  }

  async #copy(what: string, opening: string[]): Promise<void> {
    const { settings } = this.session;
    const address = new URL(await this.session.fragment(), location.href).href;
    this.said = { settings, message: await copyText(what, [...opening, address].join(" ")) };
  }

  async #openInWorkbench(): Promise<void> {
    const { link, settings } = this.session;
    if (!link) return;
    const address = new URL(WORKBENCH + (await writeFragment(link)), import.meta.url).href;
    if (address.length <= LONGEST_ADDRESS) {
      location.assign(address);
    } else {
      const message = "Your file is too large to take along. Open it in the workbench itself.";
      this.said = { settings, message };
    }
  }
}
