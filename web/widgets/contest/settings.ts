import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../../wasm/src/format.js";
import type { ContestStudy } from "../../../wasm/src/kinds/contest.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { control } from "../controls/board.js";
import { panelStyles } from "../controls/panel-styles.js";
import { asNumber } from "../controls/text-field.js";
import "../sharing.js";
import { ContestEditor } from "./contest-editor.js";
import { presetSwitch } from "./controls.js";

const FORMULA = { formula: true };

@customElement("cliolab-contest-equations")
export class WarEquations extends ContestEditor {
  protected form({ war }: ContestStudy): TemplateResult {
    const fields = Object.entries(war?.model.variables ?? {}).map(
      ([name, { formula = "", noise, type }]) =>
        this.field(
          `${type === "binary" ? "Chance of " : ""}${name} =`,
          valueOf(formula),
          (text) => ({ war: { model: { variables: { [name]: { formula: text } } } } }),
          {
            ...FORMULA,
            hint:
              noise === undefined ? "" : `Normal noise of sd ${String(valueOf(noise))} is added.`,
          },
        ),
    );
    return html`<details class="card">
      <summary class="heading">Edit the illustrative equations</summary>
      <div class="stack">
        <p class="hint">
          The sliders above set ${war?.links?.join(", ")}. The attacker is
          ${war?.sides.attacker.faction}, and the powers and skills come from the tables on this
          page.
        </p>
        ${fields}
        <div class="row">
          <button ${control("Restore the model")} @click=${() => this.apply({ war: undefined })}>
            Restore the model
          </button>
        </div>
      </div>
    </details>`;
  }
}

@customElement("cliolab-contest-settings")
export class ContestSettings extends ContestEditor {
  static override styles = [...ContestEditor.styles, panelStyles];

  protected form({ factions, commanders, rule, seed }: ContestStudy): TemplateResult {
    const { draws = 0, trials = 0 } = this.session.description ?? {};
    return html`<section class="card" aria-label="Settings">
      <div class="stack">
        <div class="row">${presetSwitch(this.session)}</div>
        ${this.field("The attacker’s chance", valueOf(rule.formula), (text) => ({ rule: { formula: text } }), FORMULA)}
      </div>
      <details>
        <summary>How each resource counts</summary>
        <div class="fields" .style=${"--field-width: 15rem"}>
          ${Object.entries(factions.factors).map(([name, { formula = name }]) =>
            this.field(
              `${factions.table.columns[name]?.title ?? name} counts as`,
              valueOf(formula),
              (text) => ({ factions: { factors: { [name]: { formula: text } } } }),
              FORMULA,
            ),
          )}
        </div>
      </details>
      <details>
        <summary>The weight of each trait</summary>
        <div class="fields" .style=${"--field-width: 7rem"}>
          ${Object.entries(commanders.factors).map(([name, { weight }]) =>
            this.field(commanders.table.columns[name]?.title ?? name, valueOf(weight), (text) => ({
              commanders: { factors: { [name]: { weight: asNumber(text) } } },
            })),
          )}
        </div>
      </details>
      <details>
        <summary>Draws and trials</summary>
        <div class="fields">
          ${this.field("Draws", formatCount(draws), (text) => ({ draws: asNumber(text) }), { hint: "Of the tables. There are never fewer than trials." })}
          ${this.field("Trials", formatCount(trials), (text) => ({ trials: asNumber(text) }), { hint: "How many times a battle is fought." })}
          ${this.field("Seed", valueOf(seed ?? 1), (text) => ({ seed: asNumber(text) }), { hint: "The same seed gives the same result." })}
        </div>
      </details>
      <cliolab-sharing></cliolab-sharing>
    </section>`;
  }
}
