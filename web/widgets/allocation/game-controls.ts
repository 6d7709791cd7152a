import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import type { AllocationStudy } from "../../../wasm/src/kinds/allocation.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { segments } from "../controls/inputs.js";
import "../controls/study-slider.js";
import { AllocationEditor } from "./allocation-editor.js";

const RULES = [
  { value: "additive" as const, label: "Its power" },
  { value: "formula" as const, label: "A formula" },
  { value: "vote" as const, label: "All or nothing" },
];

const MAJORITY = {
  label: "A coalition wins with more than",
  min: 0.5,
  max: 0.95,
  step: 0.01,
  format: (share: number) => `${formatCount(100 * share)}% of all power`,
};

@customElement("cliolab-allocation-game")
export class GameControls extends AllocationEditor {
  protected form({ game }: AllocationStudy): TemplateResult {
    const rule = valueOf(game?.rule ?? "additive");
    const details = {
      additive: () =>
        html`<p class="hint">
          A coalition is worth the sum of its members’ power, so joining gains nothing.
        </p>`,
      formula: () =>
        this.field("Worth", valueOf(game?.formula ?? ""), (formula) => ({ game: { formula } }), {
          formula: true,
          hint: "Of power (the members’ sum), total, size, largest, and a member’s name (1 or 0).",
        }),
      vote: () =>
        html`<cliolab-slider
          .range=${MAJORITY}
          .value=${valueOf(game?.share ?? MAJORITY.min)}
          .commit=${(share: number) => this.session.edit({ game: { share } })}
        ></cliolab-slider>`,
      table: () => html`<p class="hint">The study lists each coalition’s worth.</p>`,
    };
    return html`<div class="fields" .style=${"--field-width: 17rem"}>
      ${segments<string>("A coalition is worth", RULES, rule, (chosen) => this.apply({ game: { rule: chosen as typeof rule } }))}
      ${details[rule]()}
    </div>`;
  }
}
