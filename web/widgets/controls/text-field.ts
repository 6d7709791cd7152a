import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import { widgetStyles } from "../styles.js";
import { markControl } from "./board.js";

/** Text that counts once it is accepted. What is refused stays in the box, with the reason. */
@customElement("cliolab-field")
export class TextField extends LitElement {
  static override styles = [
    widgetStyles,
    css`
      input {
        width: 100%;
      }
      input[aria-invalid="true"] {
        border-color: var(--fault);
      }
      :host([formula]) input,
      code {
        font-family: var(--mono);
        font-size: 0.875rem;
      }
      code {
        display: block;
        white-space: pre-wrap;
      }
      mark {
        background: var(--fault);
        color: var(--surface);
      }
      .hint {
        margin-top: 0.2rem;
      }
    `,
  ];

  @property() label = "";
  @property() value = "";
  @property() hint = "";
  /** Rejects with a LabError to refuse the text. */
  @property({ attribute: false }) commit: (text: string) => Promise<void> = () => Promise.resolve();
  @state() private refusal?: { text: string; error: LabError };

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("value")) this.refusal = undefined;
  }

  protected override updated(): void {
    markControl(this, {
      name: this.label,
      value: this.value,
      set: (text) => this.commit(String(text)),
    });
  }

  protected override render(): TemplateResult {
    return html`<label class="label" for="text">${this.label}</label>
      <input
        id="text"
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-describedby="message"
        aria-invalid=${this.refusal !== undefined}
        .value=${this.value}
        @change=${this.#submit}
      />
      <p id="message" class="hint ${this.refusal ? "fault" : ""}" aria-live="polite">
        ${this.#message()}
      </p>`;
  }

  #message(): TemplateResult | string {
    if (!this.refusal) return this.hint;
    const { text, error } = this.refusal;
    if (error.character === undefined) return error.reason;
    const characters = Array.from(`${text} `);
    const part = (from: number, to?: number): string => characters.slice(from, to).join("");
    const at = error.character - 1;
    // prettier-ignore
    return html`<code aria-hidden="true">${part(0, at)}<mark>${part(at, at + 1)}</mark>${part(at + 1)}</code>Character ${error.character}: ${error.reason}`;
  }

  readonly #submit = async ({ target }: Event): Promise<void> => {
    const text = (target as HTMLInputElement).value;
    try {
      await this.commit(text);
      this.refusal = undefined;
    } catch (error) {
      this.refusal = { text, error: LabError.from(error) };
    }
  };
}

/** Text that is no number goes to the engine as it is, so that the engine words the refusal. */
export function asNumber(text: string): number {
  const plain = /^\s*[1-9]\d{0,2}([, ]\d{3})+\s*$/.test(text) ? text.replace(/[, ]/g, "") : text;
  return text.trim() !== "" && Number.isFinite(Number(plain)) ? Number(plain) : (text as never);
}
