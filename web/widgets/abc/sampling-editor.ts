import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import type { AbcMethod } from "../../../wasm/src/kinds/abc.js";
import { EditorWidget } from "../controls/editor-widget.js";
import { type Option, segments } from "../controls/inputs.js";
import { asNumber } from "../controls/text-field.js";

const METHODS: Option<AbcMethod>[] = [
  { value: "smc", label: "ABC-SMC" },
  { value: "rejection", label: "Rejection" },
];

const FIELDS = [
  ["runs", "Runs", "The most simulations to spend."],
  ["particles", "Particles", "How many runs to keep."],
  ["tolerance", "Tolerance", "Stop at this distance."],
  ["seed", "Seed", "One seed, one result."],
] as const;

@customElement("cliolab-abc-sampling")
export class SamplingEditor extends EditorWidget<"abc"> {
  protected override readonly studyName = "pottery-styles";

  protected form(): TemplateResult {
    const settings = this.session.description?.settings;
    return html`<div class="fields" .style=${"--field-width: 8rem"}>
      ${segments("Method", METHODS, settings?.method ?? "smc", (method) => this.apply({ method }))}
      ${FIELDS.map(([key, label, hint]) => {
        const value = settings?.[key] ?? 0;
        const isCount = key === "runs" || key === "particles";
        return this.field(
          label,
          isCount ? formatCount(value) : value,
          (text) => ({ [key]: asNumber(text) }),
          { hint },
        );
      })}
    </div>`;
  }
}
