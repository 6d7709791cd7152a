import { html, type TemplateResult } from "lit";
import { formatFixed } from "../../../wasm/src/format.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import type { Session } from "../../state/session.js";
import type { StudyChanges } from "../../state/settings.js";
import { menu, type Range, segments } from "../controls/inputs.js";
import "../controls/study-slider.js";

type Contest = Session<"contest">;

/** A slider that edits the study. Its range stretches to a value that was set elsewhere. */
export function studySlider(
  session: Contest,
  range: Pick<Range, "label" | "max" | "step"> & Partial<Range>,
  value: number,
  changesFor: (value: number) => StudyChanges<"contest">,
): TemplateResult {
  const digits = Math.max(0, -Math.floor(Math.log10(range.step)));
  const format = (at: number): string => formatFixed(at, digits);
  return html`<cliolab-slider
    .range=${{ min: 0, format, ...range, max: Math.max(range.max, value) }}
    .value=${value}
    .commit=${(at: number) => session.edit(changesFor(at))}
  ></cliolab-slider>`;
}

export function ruleSliders(session: Contest): TemplateResult[] {
  const { rule } = session.document;
  const labels = {
    resource_weight: "Weight of resources",
    commander_weight: "Weight of commanders",
  };
  return (["resource_weight", "commander_weight"] as const).map((key) =>
    studySlider(
      session,
      { label: labels[key], max: 3, step: 0.05 },
      valueOf(rule[key]),
      (weight) => ({ rule: { [key]: weight } }),
    ),
  );
}

export function nameMenu(
  label: string,
  names: string[],
  chosen: string,
  choose: (name: string) => unknown,
): TemplateResult {
  return menu(
    label,
    names.map((name) => ({ value: name, label: name })),
    chosen,
    choose,
  );
}

/** Weights on one preset's scale mean something else on the other's, so they are taken back. */
export function presetSwitch(session: Contest): TemplateResult | undefined {
  if (!session.study.presets?.published) return undefined;
  return segments(
    "Model",
    [
      { value: "default", label: "After the checks" },
      { value: "published", label: "As published" },
    ],
    session.settings.preset,
    (preset) =>
      session.edit({ factions: { factors: undefined }, rule: { formula: undefined } }, preset),
  );
}
