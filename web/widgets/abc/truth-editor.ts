import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { AbcStudy } from "../../../wasm/src/kinds/abc.js";
import { describeSeries } from "../../../wasm/src/wording/abc-data.js";
import { EditorWidget } from "../controls/editor-widget.js";
import { menu } from "../controls/inputs.js";
import { asNumber } from "../controls/text-field.js";

/** Plants a truth in simulated data. */
@customElement("cliolab-abc-truth")
export class TruthEditor extends EditorWidget<"abc"> {
  protected override readonly studyName = "pottery-styles";

  protected form({ models, data: { simulation } }: AbcStudy): TemplateResult {
    const { description } = this.session;
    const truth = description?.data.truth;
    if (!truth || !simulation) return html`<p>${description && describeSeries(description)}</p>`;
    const options = Object.entries(models).map(([value, { title }]) => ({
      value,
      label: title ?? value,
    }));
    const plant = (model: string): Promise<void> =>
      this.attempt(() =>
        this.session.rewrite(({ data }) => {
          // The old values may mean nothing in the new model.
          data.simulation = { model, rows: simulation.rows, seed: simulation.seed };
        }),
      );
    return html`<div class="fields" .style=${"--field-width: 8rem"}>
      ${menu("True model", options, truth.model, plant)}
      ${Object.entries(truth.parameters).map(([name, value]) =>
        this.field(`True ${name}`, Number(value.toPrecision(6)), (text) => ({
          data: { simulation: { parameters: { [name]: asNumber(text) } } },
        })),
      )}
      ${this.field("Rows", simulation.rows, (text) => ({ data: { simulation: { rows: asNumber(text) } } }))}
      ${this.field("Data set no.", simulation.seed, (text) => ({ data: { simulation: { seed: asNumber(text) } } }))}
    </div>`;
  }
}
