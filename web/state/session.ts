import type { Description, Kind, Request, Study, StudyRequest } from "../../wasm/src/analyses.js";
import { LabError } from "../../wasm/src/errors.js";
import { sharedLab } from "./engine.js";
import { readFragment, writeFragment } from "./fragment.js";
import { EditHistory } from "./history.js";
import { differences, type Link, makeLink, withoutFile } from "./link.js";
import {
  combine,
  DEFAULT_SETTINGS,
  difference,
  isObject,
  type Settings,
  type StudyChanges,
} from "./settings.js";
import { loadedStudies, siblingStudy } from "./studies.js";
import { TaskBoard } from "./task-board.js";

/** How long after an edit the reader is taken to have let go of a slider. */
const CALM_MS = 180;

/**
 * A study as one reader has changed it. Fires "change".
 * The engine checks each edit before it counts, so a bad one leaves the last good study in place.
 */
export class Session<Of extends Kind = Kind> extends EventTarget {
  readonly tasks = new TaskBoard();
  settings = DEFAULT_SETTINGS;
  /** The engine's account of the settings. Nothing until the session is open. */
  description?: Description<Of>;
  /** Set if even the defaults could not be opened. */
  failure?: LabError;
  /** About the link that was opened. */
  notices: string[] = [];
  /** Counts the times that all settings were replaced, so that forms know to start afresh. */
  generation = 0;
  #unrest?: number;
  #lastEdit: Promise<unknown> = Promise.resolve();

  readonly #history = new EditHistory();

  constructor(
    private readonly home: Study<Of>,
    /** Outside a room, widgets leave files and sharing to what is around them. */
    readonly place: "room" | "workbench" | "embed" = "room",
  ) {
    super();
  }

  get study(): Study<Of> {
    return this.#studyOf(this.settings);
  }

  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.future.length > 0;
  }

  get request(): StudyRequest<Of> {
    return this.requestWith({} as StudyChanges<Of>);
  }

  /** The study as it stands, or as it is built in until the session is open. */
  get document(): Study<Of> {
    return this.description?.document ?? this.study;
  }

  /** False just after an edit, when slow work would likely be begun in vain. */
  get isCalm(): boolean {
    return this.#unrest === undefined;
  }

  get isChanged(): boolean {
    return JSON.stringify(this.settings) !== JSON.stringify(DEFAULT_SETTINGS);
  }

  /** With the reader's own data. Nothing until the session is open. */
  get link(): Link | undefined {
    const { study, settings, description } = this;
    const name = loadedStudies.get(study.name ?? "") === study ? study.name : undefined;
    return description && makeLink(name ?? study, settings, description);
  }

  /** A URL fragment that reproduces these settings, but for a file of the reader's. */
  async fragment(): Promise<string> {
    const { link, description } = this;
    return link && description ? writeFragment(withoutFile(link, description)) : "";
  }

  /** The reader's changes with further ones on top, where `undefined` takes one back. */
  requestWith(further: StudyChanges<Of>, preset = this.settings.preset): StudyRequest<Of> {
    return {
      study: this.study,
      preset,
      changes: combine(this.settings.changes, further) as StudyChanges<Of>,
    };
  }

  /** Opens a link, or the defaults if there is none or it is of no use. */
  async open(fragment = ""): Promise<void> {
    try {
      const link = await readFragment(fragment);
      this.tasks.reopen(link !== undefined && Object.keys(link.changes).length > 0);
      await this.#replace(link ? this.#naming(link.study, link) : DEFAULT_SETTINGS);
      this.notices = link && this.description ? differences(link, this.description) : [];
    } catch (error) {
      const fault = LabError.from(error);
      if (fragment === "") {
        this.failure = fault;
      } else {
        await this.open();
        this.notices = [
          `This link could not be opened, so the defaults are shown. ${fault.message}`,
        ];
      }
    }
    this.generation++;
    this.#announce();
  }

  /** Opens the session's own study with these settings. Rejects if the engine refuses them. */
  async resume({ preset, changes, view } = DEFAULT_SETTINGS): Promise<void> {
    await this.#replace({ preset, changes, view });
    this.generation++;
    this.#announce();
  }

  /** Puts another study of the same kind in this one's place, as one step of the history. */
  async replaceStudy(study: Study<Of>): Promise<void> {
    const { kind } = this.home;
    if (!isObject(study) || study.kind !== kind) {
      throw LabError.at("kind", `Expected “${kind}”. For another kind, start a new study.`);
    }
    await this.#replace({ ...DEFAULT_SETTINGS, study });
    this.generation++;
    this.#edited();
  }

  /** Opens another built-in study of the same kind, with its defaults. */
  async switchTo(name: string): Promise<void> {
    await this.#replace(this.#naming(name, DEFAULT_SETTINGS));
    this.generation++;
    this.#edited();
  }

  /** Rejects with a LabError if the engine refuses the changes. */
  async edit(changes: StudyChanges<Of>, preset?: string): Promise<void> {
    await this.#inTurn(async () => {
      const before = await this.#adopt({
        ...this.settings,
        preset: preset ?? this.settings.preset,
        changes: combine(this.settings.changes, changes),
      });
      this.#history.record(before, this.settings, !this.isCalm);
    });
    this.#edited();
  }

  /** As {@link edit}, for a change that is easier made to a copy of the whole study. */
  async rewrite(change: (study: Study<Of>) => void): Promise<void> {
    await this.#inTurn(async () => {
      const before = await this.#adopt(this.#rewritten(change));
      this.#history.record(before, this.settings);
    });
    this.#edited();
  }

  /** Rejects as {@link rewrite} would, and changes nothing. */
  async rehearse(change: (study: Study<Of>) => void): Promise<void> {
    await this.#describe(this.#rewritten(change));
  }

  undo(): Promise<void> {
    return this.#travel(this.#history.past, this.#history.future);
  }

  redo(): Promise<void> {
    return this.#travel(this.#history.future, this.#history.past);
  }

  /** `undefined` takes a position back to its default. */
  show(view: Partial<Settings["view"]>): void {
    this.settings = {
      ...this.settings,
      view: combine(this.settings.view, view) as Settings["view"],
    };
    this.#announce();
  }

  #studyOf({ study }: Settings): Study<Of> {
    return (typeof study === "string" ? siblingStudy(this.home, study) : study) ?? this.home;
  }

  #naming(study: Link["study"], { preset, changes, view }: Settings): Settings {
    if (study === this.home.name) return { preset, changes, view };
    if (typeof study === "string" && siblingStudy(this.home, study)) {
      return { study, preset, changes, view };
    }
    throw LabError.at("", "It holds a study that is not this room’s. The workbench can open it.");
  }

  #rewritten(change: (study: Study<Of>) => void): Settings {
    const copy = structuredClone(this.document);
    change(copy);
    const changes = difference(this.study, { ...copy, presets: this.study.presets });
    return { ...this.settings, preset: "default", changes };
  }

  #replace(settings: Settings): Promise<void> {
    return this.#inTurn(async () => {
      const isFirst = !this.description;
      const before = await this.#adopt(settings, settings.view);
      if (!isFirst) this.#history.record(before, this.settings);
    });
  }

  async #travel(from: Settings[], to: Settings[]): Promise<void> {
    await this.#inTurn(async () => {
      const settings = from.at(-1);
      if (!settings) return;
      to.push(await this.#adopt(settings, settings.view));
      from.pop();
      this.generation++;
    });
    this.#edited();
  }

  /** Edits are taken one at a time, each on top of the last that was accepted. */
  #inTurn(action: () => Promise<void>): Promise<void> {
    const done = this.#lastEdit.then(action);
    this.#lastEdit = done.catch(() => undefined);
    return done;
  }

  #describe(settings: Settings): Promise<Description<Of>> {
    const { preset, changes } = settings;
    const request = { study: this.#studyOf(settings), preset, changes } as Request<"describe">;
    return sharedLab().analyse("describe", request);
  }

  /** Gives the settings that it replaced. */
  async #adopt(settings: Settings, view?: Settings["view"]): Promise<Settings> {
    this.description = await this.#describe(settings);
    const before = this.settings;
    // The view may have moved on meanwhile.
    this.settings = { ...settings, view: view ?? before.view };
    return before;
  }

  #edited(): void {
    this.notices = [];
    // The edit may have made the work short enough.
    this.tasks.reopen(this.tasks.isUninvited);
    clearTimeout(this.#unrest);
    this.#unrest = window.setTimeout(() => {
      this.#unrest = undefined;
      this.#announce();
    }, CALM_MS);
    this.#announce();
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
