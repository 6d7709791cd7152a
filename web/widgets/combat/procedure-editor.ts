import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { CombatStudy, Procedure } from "../../../wasm/src/kinds/combat.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { CombatEditor } from "./combat-editor.js";
import { segments } from "../controls/inputs.js";

type Setting = string | number;

interface Switch {
  key: keyof Procedure;
  label: string;
  hint: string;
  /** The published choice comes first, and the checked one last. */
  options: [value: Setting, label: string][];
}

const SWITCHES: Switch[] = [
  {
    key: "step",
    label: "Step size",
    hint: "Roughly the soldiers lost in one step.",
    options: [
      [100, "100"],
      [30, "30"],
      [10, "10"],
      [3, "3"],
      ["continuous", "Continuous"],
    ],
  },
  {
    key: "rounding",
    label: "Rounding",
    hint: "After each step; none in continuous battles.",
    options: [
      ["whole", "Whole soldiers"],
      ["none", "None"],
    ],
  },
  {
    key: "ending",
    label: "A battle ends at",
    hint: "Which recorded losses stop the simulation.",
    options: [
      ["either", "Either side’s losses"],
      ["total", "The total"],
    ],
  },
  {
    key: "ordering",
    label: "The advantage goes to",
    hint: "How the armies are ordered.",
    options: [
      ["outcome", "Who did better"],
      ["coin", "A coin’s choice"],
    ],
  },
  {
    key: "distance",
    label: "Distance",
    hint: "How a run is compared with the record.",
    options: [
      ["battles", "Battle by battle"],
      ["distribution", "Distribution"],
    ],
  },
  {
    key: "families",
    label: "Laws with the same path",
    hint: "Such as logarithmic and fatigue.",
    options: [
      ["separate", "Separate"],
      ["merged", "One family"],
    ],
  },
];

const PRESETS = [
  { value: "published", label: "As published", option: 0 },
  { value: "default", label: "After the checks", option: -1 },
];

@customElement("cliolab-combat-procedure")
export class ProcedureEditor extends CombatEditor {
  protected form({ procedure, presets }: CombatStudy): TemplateResult {
    const settingOf = (key: keyof Procedure): Setting => valueOf<Setting>(procedure[key]);
    const preset = PRESETS.find(({ option }) =>
      SWITCHES.every(({ key, options }) => options.at(option)?.[0] === settingOf(key)),
    );
    return html`<div class="stack">
      ${presets?.published && segments("Procedure", PRESETS, preset?.value, (name) => this.apply({ procedure: undefined }, name))}
      <div class="fields" .style=${"--field-width: 15rem"}>
        ${SWITCHES.map(({ key, label, hint, options }) => {
          const choices = new Map(options);
          // A link may carry a step that is not on offer.
          if (!choices.has(settingOf(key))) choices.set(settingOf(key), String(settingOf(key)));
          return segments(
            label,
            [...choices].map(([value, text]) => ({ value, label: text })),
            settingOf(key),
            (value) => this.apply({ procedure: { [key]: value } }),
            hint,
          );
        })}
      </div>
    </div>`;
  }
}
