import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { AllocationStudy } from "../../../wasm/src/kinds/allocation.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { checkboxes, segments } from "../controls/inputs.js";
import { AllocationEditor } from "./allocation-editor.js";

const STARTS = [
  { value: false, label: "Equal" },
  { value: true, label: "A forest’s" },
];
const FITS = [
  { value: "none" as const, label: "None" },
  { value: "calibration" as const, label: "Calibration" },
  { value: "regression" as const, label: "Regression" },
];
const OFF_ON = [
  { value: false, label: "Off" },
  { value: true, label: "On" },
];

/** Which factors count, and the three stages that weigh them. */
@customElement("cliolab-allocation-model")
export class ModelEditor extends AllocationEditor {
  protected form({ factors, weights = {} }: AllocationStudy): TemplateResult {
    const options = Object.entries(factors).map(([value, { title = value, enabled = true }]) => ({
      value,
      label: title,
      checked: valueOf(enabled),
    }));
    const notes = Object.values(factors).flatMap(({ note }) => note ?? []);
    return html`<div class="stack">
      ${checkboxes("Factors", options, (name, enabled) => this.apply({ factors: { [name]: { enabled } } }), notes.join(" "))}
      <div class="fields" .style=${"--field-width: 15rem"}>
        ${segments("1. Prior weights", STARTS, valueOf(weights.forest ?? false), (forest) => this.apply({ weights: { forest } }), "A random forest weighs factors by their importance.")}
        ${segments("2. Fit", FITS, valueOf(weights.fit ?? "calibration"), (fit) => this.apply({ weights: { fit } }), "Calibration keeps weights positive; regression need not.")}
        ${segments("3. Attention", OFF_ON, valueOf(weights.attention ?? false), (attention) => this.apply({ weights: { attention } }), "Gives each row weights of its own.")}
      </div>
    </div>`;
  }
}
