import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import type { AllocationStudy } from "../../../wasm/src/kinds/allocation.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { menu } from "../controls/inputs.js";
import { panelStyles } from "../controls/panel-styles.js";
import { asNumber } from "../controls/text-field.js";
import "../sharing.js";
import { AllocationEditor } from "./allocation-editor.js";
import "./game-controls.js";
import "./model-editor.js";

@customElement("cliolab-allocation-settings")
export class AllocationSettings extends AllocationEditor {
  static override styles = [...AllocationEditor.styles, panelStyles];

  protected form({ factors, normalise, draws, seed, focus }: AllocationStudy): TemplateResult {
    const entities = (this.session.description?.entities ?? []).map((name) => ({
      value: name,
      label: name,
    }));
    return html`<section class="card" aria-label="Settings">
      <cliolab-allocation-model></cliolab-allocation-model>
      <details>
        <summary>Transforms and normalisation</summary>
        <div class="fields" .style=${"--field-width: 15rem"}>
          ${Object.entries(factors).map(([name, { title = name, formula = name }]) =>
            this.field(
              `${title} counts as`,
              valueOf(formula),
              (text) => ({ factors: { [name]: { formula: text } } }),
              { formula: true },
            ),
          )}
          ${this.field(
            "Each is then normalised by",
            valueOf(normalise ?? "x / sum"),
            (text) => ({ normalise: text }),
            {
              formula: true,
              hint: "Of x, and its column’s sum, min, max, mean, sd and count.",
            },
          )}
        </div>
      </details>
      <details>
        <summary>The game</summary>
        <cliolab-allocation-game></cliolab-allocation-game>
      </details>
      <details>
        <summary>Focus and draws</summary>
        <div class="fields">
          ${menu("In focus", entities, valueOf(focus ?? ""), (name) => this.apply({ focus: name }))}
          ${this.field("Draws", formatCount(valueOf(draws ?? 0)), (text) => ({ draws: asNumber(text) }), { hint: "0 switches Monte Carlo off." })}
          ${this.field("Seed", valueOf(seed ?? 1), (text) => ({ seed: asNumber(text) }), { hint: "The same seed gives the same result." })}
        </div>
      </details>
      <cliolab-sharing></cliolab-sharing>
    </section>`;
  }
}
