import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ControlMode, ControlValue, EmbedConfig } from "../../../wasm/src/embed.js";
import type { ListedControl } from "../../widgets/controls/board.js";
import type { Amend } from "./fields.js";

/** A mode, or the step from which the control is shown. */
type Showing = ControlMode | number;

function showingOf({ controls = {}, steps = [] }: EmbedConfig, control: ListedControl): Showing {
  const step = 1 + steps.findIndex((each) => each.controls?.includes(control.name));
  return step || (controls[control.name] ?? (control.isFurther ? "hidden" : "shown"));
}

function withShowing(
  { controls = {}, steps }: EmbedConfig,
  { name, isFurther }: ListedControl,
  showing: Showing,
): Partial<EmbedConfig> {
  const isDefault = typeof showing === "number" || showing === (isFurther ? "hidden" : "shown");
  const modes = Object.entries(controls).filter(([other]) => other !== name);
  if (!isDefault) modes.push([name, showing]);
  return {
    controls: modes.length > 0 ? Object.fromEntries(modes) : undefined,
    steps: steps?.map(({ text, controls: names = [] }, index) => ({
      text,
      controls: [
        ...names.filter((other) => other !== name),
        ...(showing === index + 1 ? [name] : []),
      ],
    })),
  };
}

function select(
  label: string,
  options: string[],
  chosen: number,
  choose: (index: number) => unknown,
): TemplateResult {
  return html`<select
    aria-label=${label}
    @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}
  >
    ${options.map((option, index) => html`<option .selected=${live(index === chosen)}>${option}</option>`)}
  </select>`;
}

function valueField(
  { name, value, options, range }: ListedControl,
  set: (value: ControlValue) => unknown,
): TemplateResult {
  const label = `${name}: starting value`;
  if (value === undefined || Array.isArray(value)) return html`<span></span>`;
  if (options) {
    return select(label, options, options.indexOf(String(value)), (at) => set(options[at] ?? ""));
  }
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    set(range ? input.valueAsNumber : input.value);
  };
  return html`<input
    type=${range ? "number" : "text"}
    step=${range?.step ?? "any"}
    aria-label=${label}
    .value=${String(typeof value === "number" ? Number(value.toPrecision(6)) : value)}
    @change=${onChange}
  />`;
}

/** A row for each control: its starting value, and whether a student has it. */
export function controlList(
  config: EmbedConfig,
  controls: ListedControl[],
  amend: Amend,
  set: (name: string, value: ControlValue) => unknown,
): TemplateResult[] {
  const steps = (config.steps ?? []).map((_, index) => index + 1);
  const showings: Showing[] = ["shown", "locked", "hidden", ...steps];
  const titles = ["Shown", "Locked", "Hidden", ...steps.map((step) => `From step ${String(step)}`)];
  return controls.map((control) => {
    const choose = (at: number): void => {
      amend(withShowing(config, control, showings[at] ?? "shown"));
    };
    return html`<div class="control">
      <span class="label">${control.name}</span>
      ${valueField(control, (value) => set(control.name, value))}
      ${select(`${control.name}: for the student`, titles, showings.indexOf(showingOf(config, control)), choose)}
    </div>`;
  });
}
