import type { AnalysisName, Dataset, Request, Result } from "./analyses.js";
import { LabError } from "./errors.js";
import { Job, type JobOptions } from "./job.js";
import { Pool } from "./threads/pool.js";
import { Crash, type EngineModule, type Spawn, Thread } from "./threads/thread.js";

const MOST_WORKERS = 64;
/** Each worker holds its own tables, so more than this are only started when asked for. */
const MOST_WORKERS_BY_DEFAULT = 8;

type Datasets = Record<string, Dataset | (() => Promise<Dataset>)>;

export interface LabOptions {
  /** By default, one for each processor, up to 8. No result depends on it. */
  workers?: number;
  /** Public data sets by name, in their imported form. A function is called when a request names it. */
  datasets?: Datasets;
}

export interface Platform {
  processors: number;
  spawn: Spawn;
  /** True once it is known that no worker can start, so that a pool would gain nothing. */
  isSerial?(): boolean;
  /** The names of the modules to try for a request, the smallest first. */
  modulesFor(analysis: AnalysisName, request: object): string[];
  readModule(name: string): Promise<BufferSource>;
  /** How long workers are kept without a job. By default, until the lab is closed. */
  idleMs?: number;
}

/** The engine, in workers of its own. It never blocks the calling thread. */
export class Lab {
  readonly #platform: Platform;
  readonly #pool: Pool;
  readonly #datasets: Datasets;
  readonly #datasetTexts = new WeakMap<Dataset, string>();
  readonly #modules = new Map<string, EngineModule>();
  #coordinator?: Thread;
  #closed?: LabError;
  #jobs = 0;
  #running = 0;
  #idleTimer?: ReturnType<typeof setTimeout>;

  constructor(platform: Platform, options: LabOptions) {
    const workers = options.workers ?? Math.min(platform.processors, MOST_WORKERS_BY_DEFAULT);
    if (!Number.isInteger(workers) || workers < 1 || workers > MOST_WORKERS) {
      throw LabError.at("workers", `Expected a whole number from 1 to ${String(MOST_WORKERS)}.`);
    }
    this.#platform = platform;
    this.#datasets = options.datasets ?? {};
    this.#pool = new Pool(platform.spawn, () => (platform.isSerial?.() ? 1 : workers));
  }

  /** Starts the workers now, and not when a job first needs them. */
  warmUp(module?: string): void {
    const coordinator = this.#liveCoordinator();
    // The pool comes second, since many jobs never need it.
    void Promise.allSettled([module && coordinator.load(this.#module(module))]).then(() => {
      if (!coordinator.alive) return;
      this.#pool.fill();
      if (module) for (const thread of this.#pool.threads) void thread.load(this.#module(module));
    });
  }

  /** Rejects with a {@link LabError} that names the place and the cause. */
  async analyse<Name extends AnalysisName, Asked extends Request<Name>>(
    analysis: Name,
    request: Asked,
    options: JobOptions<Result<Name, Asked>> = {},
  ): Promise<Result<Name, Asked>> {
    clearTimeout(this.#idleTimer);
    this.#running++;
    try {
      return await this.#run(analysis, request, options).catch((error: unknown) => {
        // The crash may have been another job's doing, so this one gets a second try.
        if (error instanceof Crash) return this.#run(analysis, request, options);
        throw error;
      });
    } finally {
      const { idleMs } = this.#platform;
      if (--this.#running === 0 && idleMs !== undefined) {
        this.#idleTimer = setTimeout(() => {
          this.#release(LabError.at("", "The lab was idle."));
        }, idleMs);
      }
    }
  }

  /** Bytes of WebAssembly memory in the coordinator and then in each worker. It never shrinks. */
  async heapSizes(): Promise<number[]> {
    const threads = [this.#liveCoordinator(), ...this.#pool.threads];
    return Promise.all(threads.map((thread) => thread.heapSize()));
  }

  /** Stops the workers. Jobs that are still running reject. */
  close(): void {
    this.#closed = LabError.at("", "The lab was closed.");
    this.#release(this.#closed);
  }

  async #run<Answer>(
    analysis: AnalysisName,
    request: object,
    options: JobOptions<Answer>,
  ): Promise<Answer> {
    let text: Uint8Array | undefined;
    for (const name of this.#platform.modulesFor(analysis, request)) {
      // The worker starts while the module and the data are on their way.
      this.#liveCoordinator();
      const module = this.#module(name);
      text ??= new TextEncoder().encode(await this.#textOf(analysis, request));
      await module.code;
      const job = new Job(this.#jobs++, text, module, this.#liveCoordinator(), this.#pool, options);
      const result = await job.result();
      if (result !== undefined) return result;
    }
    throw LabError.at("", `This copy of Cliolab lacks the analysis “${analysis}”.`);
  }

  async #textOf(analysis: AnalysisName, request: object): Promise<string> {
    const asked = JSON.stringify({ analysis, ...request });
    // Reading a data set takes longer than a quick analysis does, so only those named are sent.
    const named = await Promise.all(
      Object.entries(this.#datasets)
        .filter(([name]) => asked.includes(`"dataset":${JSON.stringify(name)}`))
        .map(async ([name, set]) => {
          const found = typeof set === "function" ? await set() : set;
          const text = this.#datasetTexts.get(found) ?? JSON.stringify(found);
          this.#datasetTexts.set(found, text);
          return `${JSON.stringify(name)}:${text}`;
        }),
    );
    if (named.length === 0 || "datasets" in request) return asked;
    return `{"datasets":{${named.join()}},${asked.slice(1)}`;
  }

  #module(name: string): EngineModule {
    let module = this.#modules.get(name);
    if (!module) {
      // Not compileStreaming, which fails on hosts that do not know the media type of .wasm.
      const code = this.#platform.readModule(name).then((bytes) => WebAssembly.compile(bytes));
      // A download that failed is tried again by the next job.
      code.catch(() => this.#modules.delete(name));
      this.#modules.set(name, (module = { name, code }));
    }
    return module;
  }

  #liveCoordinator(): Thread {
    if (this.#closed) throw this.#closed;
    if (!this.#coordinator?.alive) this.#coordinator = new Thread(this.#platform.spawn);
    return this.#coordinator;
  }

  #release(reason: LabError): void {
    this.#coordinator?.end(reason);
    this.#pool.close(reason);
  }
}
