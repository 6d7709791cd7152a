import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { CombatDescription, CombatResult } from "../../../wasm/src/kinds/combat.js";
import { formatCount, formatFixed, formatList, formatPercent } from "../../../wasm/src/format.js";
import { symbolOf, titleOf } from "../../../wasm/src/wording/combat.js";
import { sharesPanel } from "../../charts/combat/shares.js";
import { menu, type Range } from "../controls/inputs.js";
import type { FigureContent } from "../figure/content.js";
import { atTolerance, CombatFigure } from "./combat-figure.js";
import { INTERVAL_ENTRY, parameterPanel, posteriorTable, TRUTH_ENTRY } from "./posteriors.js";
import { ERROR_NOTE, settingsNote } from "./wording.js";

const oneDigit = (value: number): string => formatFixed(value, 1);

const RANGES = {
  trueMu: { label: "True μ", min: 0.5, max: 4.5, step: 0.1, initial: 3, format: oneDigit },
  trueSigma: { label: "True σ", min: 0.1, max: 4.5, step: 0.1, initial: 2, format: oneDigit },
  battles: { label: "Battles", min: 20, max: 1000, step: 20, initial: 300, format: formatCount },
  draw: {
    label: "Set of battles",
    min: 1,
    max: 50,
    step: 1,
    initial: 1,
    format: (value) => `no. ${String(value)}`,
  },
} satisfies Record<string, Range>;

const PARAMETERS = ["mu", "sigma"];

function judge(label: string, result: CombatResult) {
  const level = atTolerance(result)[0]?.level;
  const truth = result.data.simulated;
  const family = result.models.find(({ name, includes }) =>
    [name, ...includes].includes(truth?.law ?? ""),
  );
  const name = level?.leader ?? "";
  const posteriors = level?.models[name]?.posterior;
  const missed = PARAMETERS.filter((parameter) => {
    const [low = 0, high = 0] = posteriors?.[parameter]?.interval ?? [];
    const value = truth?.parameters[parameter] ?? 0;
    return value < low || value > high;
  });
  const probability = formatPercent(level?.models[family?.name ?? ""]?.probability ?? 0);
  const coverage =
    missed.length > 0 ? `miss ${formatList(missed.map(symbolOf))}` : "cover both μ and σ";
  const sentence = `The ${label.toLowerCase()} procedure gives the true law ${probability}, and its intervals ${coverage}.`;
  return {
    label,
    models: result.models,
    level,
    name,
    law: titleOf(result, name),
    posteriors,
    sentence,
  };
}

/** Both procedures on battles whose law is known. */
@customElement("cliolab-combat-known-truth")
export class KnownTruth extends CombatFigure {
  protected readonly heading = "Can each procedure find a law that we planted?";
  protected readonly layout = { panels: 3, leastWidth: 260, height: 190 };

  #trueLaw({ document }: CombatDescription): string {
    const { trueLaw } = this.session.settings.view;
    return Object.keys(document.laws).find((name) => name === trueLaw) ?? "linear";
  }

  protected override controls(): TemplateResult {
    const { description, study } = this.session;
    const laws = Object.entries((description?.document ?? study).laws).map(([value, law]) => ({
      value,
      label: law.title ?? value,
    }));
    const lawMenu = menu(
      "True law",
      laws,
      description ? this.#trueLaw(description) : "",
      (trueLaw) => {
        this.session.show({ trueLaw });
      },
    );
    return html`<div class="fields" .style=${"--field-width: 8rem"}>
      ${lawMenu}${this.sliders(RANGES)}
    </div>`;
  }

  protected content(description: CombatDescription): FigureContent | undefined {
    const at = (key: keyof typeof RANGES): number => this.position(key, RANGES[key]);
    const simulation = {
      law: this.#trueLaw(description),
      mu: at("trueMu"),
      sigma: at("trueSigma"),
      battles: at("battles"),
      seed: at("draw"),
    };
    const [published, checked] = ["published", "default"].map((preset) =>
      this.run(
        this.underPreset(preset, {
          data: { use: "simulation", table: undefined, simulation },
          runs: 100_000,
          tolerances: [0.002],
        }),
      ),
    );
    if (!published || !checked) return undefined;

    const rows = [judge("Published", published), judge("Checked", checked)];
    return {
      reading: rows.map((row) => row.sentence).join(" "),
      panels: [
        sharesPanel("Which law?", rows, this.colourOf),
        ...PARAMETERS.map((parameter) => parameterPanel(parameter, rows, this.colourOf, checked)),
      ],
      legend: [...this.legendOf(published.models, checked.models), INTERVAL_ENTRY, TRUTH_ENTRY],
      table: () => posteriorTable("Procedure", rows),
      note: `Each: ${settingsNote(checked)}. Intervals are those of the leading law. The battles are continuous, with the advantage given by a coin, as the checked procedure assumes. ${ERROR_NOTE}`,
      source: checked,
    };
  }
}
