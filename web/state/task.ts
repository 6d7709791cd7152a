import { LabError } from "../../wasm/src/errors.js";
import type { JobOptions } from "../../wasm/src/job.js";

export type TaskState = "running" | "done" | "stopped" | "failed";

/** The first chunks are slow, while the code is being optimised. */
const LEAST_PACED_MS = 1000;

/** A job that several widgets can watch. It fires "change" for results and "progress" between. */
export class Task<Result = unknown> extends EventTarget {
  state: TaskState = "stopped";
  progress = 0;
  /** Partial until the task is done. */
  result?: Result;
  error?: LabError;
  seconds = 0;
  watchers = 0;
  #stopper?: AbortController;
  #started = 0;
  /** When the first chunk came back, and the progress then. */
  #underWay?: { time: number; progress: number };

  constructor(private readonly job: (options: JobOptions<Result>) => Promise<Result>) {
    super();
  }

  /** How long it will have run in all, going by its pace so far. */
  get expectedSeconds(): number {
    const now = performance.now();
    const { time = now, progress = 0 } = this.#underWay ?? {};
    const hasPace = now - time > LEAST_PACED_MS && this.progress > progress;
    const left = hasPace ? ((now - time) * (1 - this.progress)) / (this.progress - progress) : 0;
    return (now - this.#started + left) / 1000;
  }

  start(): void {
    if (this.state !== "stopped") return;
    const { signal } = (this.#stopper = new AbortController());
    this.#started = performance.now();
    this.#underWay = undefined;
    this.progress = 0;
    this.#become("running");
    this.job({
      signal,
      onProgress: (fraction) => {
        this.progress = fraction;
        this.#underWay ??= { time: performance.now(), progress: fraction };
        this.dispatchEvent(new Event("progress"));
      },
      onPartial: (partial) => {
        this.result = partial;
        this.#become("running");
      },
    }).then(
      (result) => {
        this.result = result;
        this.progress = 1;
        this.seconds = (performance.now() - this.#started) / 1000;
        this.#become("done");
      },
      (error: unknown) => {
        if (signal.aborted) return;
        this.error = LabError.from(error);
        this.#become("failed");
      },
    );
  }

  /** Keeps the partial result. */
  stop(): void {
    if (this.state !== "running") return;
    this.#stopper?.abort();
    this.#become("stopped");
  }

  #become(state: TaskState): void {
    this.state = state;
    this.dispatchEvent(new Event("change"));
    this.dispatchEvent(new Event("progress"));
  }
}
