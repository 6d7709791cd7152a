import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { CombatStudy, PeriodRange } from "../../../wasm/src/kinds/combat.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { LabError } from "../../../wasm/src/errors.js";
import { formatCount } from "../../../wasm/src/format.js";
import { CombatEditor } from "./combat-editor.js";
import { asNumber } from "../controls/text-field.js";

function splitList(text: string, separator: RegExp): string[] {
  return text.split(separator).filter((item) => item.trim() !== "");
}

function splitPeriods(text: string): PeriodRange[] {
  return splitList(text, /[,;]/).map((item) => {
    const [, from, to] = /^\s*(-?\d+)\s*(?:[-–—]|to)\s*(-?\d+)\s*$/.exec(item) ?? [];
    if (from && to) return { from: Number(from), to: Number(to) };
    throw LabError.at("periods", `“${item.trim()}” is not a range of years, such as 1620–1701.`);
  });
}

@customElement("cliolab-combat-runs")
export class RunEditor extends CombatEditor {
  protected form({ priors, periods, runs, tolerances, seed }: CombatStudy): TemplateResult {
    const ranges = (periods ?? []).map(
      ({ from, to }) => `${String(valueOf(from))}–${String(valueOf(to))}`,
    );
    return html`<div class="stack">
      <div class="fields" .style=${"--field-width: 15rem"}>
        ${this.field(
          "Prior of μ, the mean advantage",
          valueOf(priors.mu),
          (mu) => ({ priors: { mu } }),
          {
            formula: true,
            hint: "A number, or uniform, loguniform, normal, lognormal, exponential, gamma or beta.",
          },
        )}
        ${this.field(
          "Prior of σ, its spread",
          valueOf(priors.sigma),
          (sigma) => ({ priors: { sigma } }),
          {
            formula: true,
            hint: "It may use mu, as in uniform(0, mu).",
          },
        )}
      </div>
      ${this.field("Periods", ranges.join(", "), (text) => ({ periods: splitPeriods(text) }), {
        hint: "Ranges of years, each fitted alone. Leave it empty to fit all battles together.",
      })}
      <div class="fields">
        ${this.field("Runs for each period", formatCount(valueOf(runs)), (text) => ({ runs: asNumber(text) }), { hint: "More runs, less Monte Carlo error." })}
        ${this.field("Tolerances", tolerances.join(", "), (text) => ({ tolerances: splitList(text, /[,;\s]/).map(asNumber) }), { hint: "The shares of runs to keep." })}
        ${this.field("Seed", valueOf(seed), (text) => ({ seed: asNumber(text) }), { hint: "The same seed gives the same result." })}
      </div>
    </div>`;
  }
}
