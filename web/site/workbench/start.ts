import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { type KeptStudy, shelf } from "../../state/shelf.js";
import { loadedStudies } from "../../state/studies.js";
import { widgetStyles } from "../../widgets/styles.js";
import { KINDS } from "./kinds.js";
import { pageStyles } from "../page-styles.js";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The ways to start a study, and the studies that this browser has kept. */
@customElement("cliolab-start")
export class Start extends LitElement {
  static override styles = [
    widgetStyles,
    pageStyles,
    css`
      header {
        max-width: 44rem;
        margin: clamp(1rem, 3vw, 2.25rem) auto 0;
        text-align: center;
      }
      .lede {
        margin-top: 0.75rem;
        color: var(--muted);
        font: clamp(1.0625rem, 3vw, var(--prose)) / 1.5 var(--serif);
        text-wrap: balance;
      }
      .spread {
        margin: 2.5rem 0 1rem;
      }
      .kinds {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
        gap: 1rem;
      }
      .kinds > section {
        display: grid;
        grid-row: span 5;
        grid-template-rows: subgrid;
        gap: 0.6rem;
      }
      .question {
        font: 1.0625rem / 1.35 var(--serif);
      }
      .begin {
        justify-self: start;
        margin-top: 0.3rem;
        padding: 0.45rem 1.1rem;
        border-radius: 2rem;
        background: var(--accent);
        color: var(--surface);
        font-weight: 600;
        text-decoration: none;
      }
      .begin:hover {
        background: var(--ink);
      }
      .copies {
        line-height: 1.9;
      }
      ul.card {
        max-height: 20rem;
        padding-block: 0.25rem;
        overflow-y: auto;
      }
      li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 1rem;
        padding-block: 0.55rem;
      }
      li + li {
        border-top: 1px solid var(--rule);
      }
      li a {
        margin-right: 0.75rem;
        font-weight: 600;
      }
      li .hint {
        display: inline-block;
      }
    `,
  ];

  @property({ attribute: false }) open: (file: File) => unknown = () => undefined;
  @state() private kept?: KeptStudy[];
  /** Those deleted since the page was shown. They stay in the list, so as to be restored. */
  readonly #deleted = new Set<KeptStudy>();
  @query("input") private readonly chooser!: HTMLInputElement;

  override connectedCallback(): void {
    super.connectedCallback();
    void shelf.list().then((kept) => (this.kept = kept));
  }

  protected override render(): TemplateResult {
    return html`<header>
        <h1 tabindex="-1">Bring your own history</h1>
        <p class="lede">
          Choose a question, put your spreadsheet in place of the example, and read the results. It
          takes no programming, and your data stay on your machine.
        </p>
      </header>
      <div ?hidden=${!this.kept}>${this.#keptStudies()} ${this.#kinds()}</div>`;
  }

  #kinds(): TemplateResult {
    const choose = (): void => {
      const file = this.chooser.files?.[0];
      if (file) this.open(file);
      // So that choosing the same file again, after mending it, counts as a change.
      this.chooser.value = "";
    };
    const browse = (): void => {
      this.chooser.click();
    };
    return html`<div class="spread">
        <h2>Start a study</h2>
        <button @click=${browse}>Open a study file</button>
        <input type="file" accept=".json,application/json" hidden @change=${choose} />
      </div>
      <div class="kinds">
        ${Object.entries(KINDS).map(([kind, { title, question, needs }]) => {
          const copies = [...loadedStudies.values()]
            .filter((study) => study.kind === kind)
            .map(
              ({ name, title }, index) =>
                html`${index > 0 ? " · " : "Or copy "}<a href="#copy=${name ?? ""}">${title}</a>`,
            );
          return html`<section class="card" aria-label=${title}>
            <h3>${title}</h3>
            <p class="question">${question}</p>
            <p class="hint"><strong>You bring:</strong> ${needs}</p>
            <a class="begin" href="#template=${kind}" aria-label="Start from a template: ${title}"
              >Start from a template</a
            >
            <p class="hint copies">${copies}</p>
          </section>`;
        })}
      </div>`;
  }

  #keptStudies(): TemplateResult | undefined {
    if (!this.kept?.length) return undefined;
    return html`<div class="spread">
        <h2>Your studies</h2>
        <p class="hint">They are in this browser only. Save a file of any that matters.</p>
      </div>
      <ul class="card">
        ${this.kept.map((study) => {
          const { id, title, kind, changed } = study;
          const isDeleted = this.#deleted.has(study);
          const action = isDeleted ? "Restore" : "Delete";
          const entry = html`<a href="#kept=${id}">${title}</a>
            <span class="hint">${KINDS[kind].title} · ${dates.format(changed)}</span>`;
          return html`<li>
            <p>${isDeleted ? `“${title}” is deleted.` : entry}</p>
            <button
              class="quiet"
              aria-label="${action} ${title}"
              @click=${() => this.#toggle(study)}
            >
              ${action}
            </button>
          </li>`;
        })}
      </ul>`;
  }

  async #toggle(study: KeptStudy): Promise<void> {
    if (this.#deleted.delete(study)) {
      await shelf.put(study);
    } else {
      this.#deleted.add(study);
      await shelf.remove(study.id);
    }
    this.requestUpdate();
  }
}
