import type { AnalysisName, Request, Result } from "../../wasm/src/analyses.js";
import { sharedLab } from "./engine.js";
import { Task } from "./task.js";

/** Finished tasks that nobody watches, kept so that going back is instant. */
const MOST_REMEMBERED = 40;

/** Work that a link asks for is held back if it would take longer than this. */
const ALLOWANCE_S = 20;
const CHECK_MS = 500;

/** Runs each distinct request once, for as long as a widget wants it. Fires "progress". */
export class TaskBoard extends EventTarget {
  readonly #tasks = new Map<string, Task>();

  /** Whether somebody else chose the work, so that the reader is asked before much of it is done. */
  isUninvited = false;
  /** Set while work is held back until the reader asks for it. */
  isHeld = false;
  #isCheckDue = false;

  get watched(): Task[] {
    return [...this.#tasks.values()].filter((task) => task.watchers > 0);
  }

  find<Name extends AnalysisName, Asked extends Request<Name>>(
    analysis: Name,
    request: Asked,
  ): Task<Result<Name, Asked>> {
    const key = JSON.stringify([analysis, request]);
    let task = this.#tasks.get(key);
    if (!task) {
      task = new Task<unknown>((options) =>
        sharedLab().analyse<Name, Asked>(analysis, request, options),
      );
      task.addEventListener("progress", () => this.dispatchEvent(new Event("progress")));
      this.#tasks.set(key, task);
      if (!this.isHeld) task.start();
      if (this.isUninvited) this.#checkSoon();
    }
    return task as Task<Result<Name, Asked>>;
  }

  /** Takes up what was stopped or held back, however long it takes. */
  resume(): void {
    this.isUninvited = this.isHeld = false;
    for (const task of this.watched) task.start();
  }

  /** For a study that takes another's place. */
  reopen(isUninvited: boolean): void {
    this.isUninvited = isUninvited;
    if (!this.isHeld) return;
    this.isHeld = false;
    for (const [key, task] of this.#tasks) if (task.state === "stopped") this.#tasks.delete(key);
  }

  /** Stops the tasks that have lost their last watcher. */
  sweep(): void {
    const unwatched = [...this.#tasks].filter(([, task]) => task.watchers === 0);
    for (const [index, [key, task]] of unwatched.reverse().entries()) {
      if (task.state === "done" && index < MOST_REMEMBERED) continue;
      this.#tasks.delete(key);
      task.stop();
    }
  }

  #checkSoon(): void {
    if (!this.#isCheckDue) setTimeout(this.#check, CHECK_MS);
    this.#isCheckDue = true;
  }

  readonly #check = (): void => {
    const running = [...this.#tasks.values()].filter(({ state }) => state === "running");
    this.#isCheckDue = false;
    if (!this.isUninvited || running.length === 0) return;
    this.isHeld = running.some((task) => task.expectedSeconds > ALLOWANCE_S);
    if (this.isHeld) for (const task of running) task.stop();
    else this.#checkSoon();
  };
}
