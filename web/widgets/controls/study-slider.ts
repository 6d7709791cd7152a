import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import { widgetStyles } from "../styles.js";
import { inputStyles, type Range, slider } from "./inputs.js";

/** A slider that edits a study. It moves at once, and skips positions that the engine has no time for. */
@customElement("cliolab-slider")
export class StudySlider extends LitElement {
  static override styles = [widgetStyles, inputStyles];

  @property({ attribute: false }) range!: Omit<Range, "initial">;
  @property({ type: Number }) value = 0;
  /** Rejects with a LabError to refuse the position. */
  @property({ attribute: false }) commit: (value: number) => Promise<void> = () =>
    Promise.resolve();
  /** Where the thumb is, while the study catches up. */
  @state() private ahead?: number;
  @state() private refusal = "";

  protected override render(): TemplateResult {
    return html`${slider(this.range, this.ahead ?? this.value, (value) => this.#move(value))}
      <p class="hint fault" role="alert">${this.refusal}</p>`;
  }

  async #move(value: number): Promise<void> {
    const isBusy = this.ahead !== undefined;
    this.ahead = value;
    if (isBusy) return;
    for (let sent: number | undefined; sent !== this.ahead;) {
      sent = this.ahead;
      this.refusal = await this.commit(sent).then(
        () => "",
        (error: unknown) => LabError.from(error).message,
      );
    }
    this.ahead = undefined;
  }
}
