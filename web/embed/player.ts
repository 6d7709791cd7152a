import type { EmbedChange, EmbedConfig, EmbedResult, EmbedState } from "../../wasm/src/embed.js";
import { LabError } from "../../wasm/src/errors.js";
import type { Study } from "../../wasm/src/analyses.js";
import { expectFigure } from "../state/engine.js";
import { differences } from "../state/link.js";
import { Session } from "../state/session.js";
import type { Settings } from "../state/settings.js";
import type { Control, ControlBoard } from "../widgets/controls/board.js";
import { CATALOGUE } from "./catalogue.js";
import { Lesson } from "./lesson.js";

type Widget = HTMLElement & { result?: EmbedResult; fault?: LabError };

export function startOf({ preset = "default", changes = {}, view = {} }: EmbedConfig): Settings {
  return { preset, changes, view };
}

function checkValue({ name, value, options, range }: Control, to: unknown): void {
  const refuse = (what: string): never => {
    throw LabError.at(`controls.${name}`, `Expected ${what}.`);
  };
  if (range && !(typeof to === "number" && to >= range.min && to <= range.max)) {
    refuse(`a number from ${String(range.min)} to ${String(range.max)}`);
  }
  const isList = Array.isArray(value);
  const isOption = (label: unknown): boolean => options?.includes(label as string) ?? true;
  if (isList !== Array.isArray(to) || ![to].flat().every(isOption)) {
    refuse(options ? `${isList ? "a list from" : "one of"} ${options.join(", ")}` : "text");
  }
}

/** One figure of one study, as a student has it. */
export class Player {
  readonly session: Session;
  readonly lesson: Lesson;
  /** Nothing until it is open. */
  figure?: Widget;
  hasResult = false;
  #editors?: Promise<void>;

  constructor(
    public config: EmbedConfig,
    readonly study: Study,
    private readonly board: ControlBoard,
  ) {
    this.session = new Session(study, "embed");
    this.lesson = new Lesson(config);
  }

  get state(): EmbedState {
    const { preset, changes, view } = this.session.settings;
    const { guess, step, isFinished } = this.lesson;
    const values = this.board.controls.flatMap(({ name, value }) =>
      value === undefined ? [] : [[name, value] as const],
    );
    return structuredClone({
      preset,
      changes,
      view,
      controls: Object.fromEntries(values),
      guess,
      step,
      complete: isFinished && this.hasResult,
      result: this.figure?.result ?? null,
    });
  }

  /** `show` is called once there is a figure, which is laid out while the engine starts. */
  async open(show: () => void): Promise<void> {
    const { config, session } = this;
    const start = startOf(config);
    session.tasks.reopen(typeof config.study === "object" || Object.keys(start.changes).length > 0);
    const { figures, lean = [] } = CATALOGUE[this.study.kind];
    const [, load] = figures[config.figure] ?? [];
    expectFigure(this.study.kind, lean.includes(config.figure));
    // The figure's script would ask for the charts too, but a round trip later.
    const scripts = Promise.all([load?.(), import("../widgets/figure/figure-widget.js")]);
    const showing = scripts.then(() => {
      this.figure = document.createElement(`cliolab-${config.figure}`);
      this.figure.toggleAttribute("embedded");
      show();
    });
    // So that a figure cannot appear after the fault of its study.
    await session.resume(start).finally(() => showing);
    const { link, description } = session;
    if (link && description) {
      session.notices = differences({ ...link, ...config }, description, "This figure");
    }
    session.show({});
  }

  /** Adds the study's other controls, which stay hidden unless the plan wants them. */
  addEditors(): Promise<void> {
    const { editors } = CATALOGUE[this.study.kind];
    return (this.#editors ??= Promise.all(editors.map(([, load]) => load())).then(async () => {
      for (const [name, , of] of editors) {
        const editor = document.createElement(`cliolab-${name}`);
        editor.slot = "controls";
        if (of) editor.setAttribute("of", of);
        this.figure?.append(editor);
      }
      await drawn();
    }));
  }

  async set(change: EmbedChange): Promise<void> {
    const { preset, changes, view, controls = {}, guess, step } = change;
    const { session, lesson } = this;
    if (step !== undefined) lesson.goTo(step);
    if (guess !== undefined) lesson.guess = guess;
    if (change.replace) {
      const now = session.settings;
      await session.resume({
        preset: preset ?? now.preset,
        changes: changes ?? now.changes,
        view: view ?? now.view,
      });
    } else {
      if (preset !== undefined || changes) await session.edit(changes ?? {}, preset);
      if (view) session.show(view);
    }
    for (const [name, value] of Object.entries(controls)) {
      await drawn();
      const control = await this.#find(name);
      checkValue(control, value);
      await control.set?.(value);
    }
  }

  async #find(name: string): Promise<Control> {
    const settable = (): Control[] => this.board.controls.filter((control) => "set" in control);
    if (!settable().some((control) => control.name === name)) await this.addEditors();
    const found = settable().find((control) => control.name === name);
    if (found) return found;
    const names = settable().map((control) => control.name);
    throw LabError.at(`controls.${name}`, `Expected one of ${names.join("; ")}.`);
  }
}

/** Widgets update in microtasks, so all have done so by the next task. */
export function drawn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
