import type { Bindings, Outcome } from "#engine";
import { type Endpoint, type Remote, wrap } from "comlink";
import { LabError } from "../errors.js";
import type { Service } from "./service.js";

/** A worker as Node.js or a browser provides it. */
export interface RawWorker {
  endpoint: Endpoint;
  terminate(): void;
  /** Lets a process end while its workers are idle. */
  setBusy?(busy: boolean): void;
}

/** The engine, or a part of it, compiled. */
export interface EngineModule {
  name: string;
  code: Promise<WebAssembly.Module>;
}

export type Spawn = (onCrash: (reason: string) => void) => RawWorker | Promise<RawWorker>;

/** A worker was lost, which need not be the request's fault. */
export class Crash extends LabError {}

/** A worker that holds engines. Calls to one engine run in the order in which they were made. */
export class Thread {
  readonly #service: Promise<{ remote: Remote<Service> }>;
  readonly #engines = new Map<EngineModule, Promise<{ engine: Remote<Bindings> }>>();
  readonly #waiting = new Set<(error: LabError) => void>();
  #worker?: RawWorker;
  #ending?: LabError;

  constructor(spawn: Spawn) {
    this.#service = this.#connect(spawn);
    this.#service.catch(this.#crash);
  }

  get alive(): boolean {
    return !this.#ending;
  }

  call<T>(
    module: EngineModule,
    action: (engine: Remote<Bindings>) => Promise<Outcome<T>>,
  ): Promise<T> {
    if (this.#ending) return Promise.reject(this.#ending);
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add(reject);
      this.#worker?.setBusy?.(true);
      this.load(module)
        .then(({ engine }) => action(engine))
        .then((outcome) => {
          this.#waiting.delete(reject);
          this.#worker?.setBusy?.(this.#waiting.size > 0);
          if ("fault" in outcome) reject(new LabError(outcome.fault));
          else resolve(outcome.value);
        })
        .catch(this.#crash);
    });
  }

  load(module: EngineModule): Promise<{ engine: Remote<Bindings> }> {
    let started = this.#engines.get(module);
    if (!started) {
      started = Promise.all([this.#service, module.code]).then(async ([{ remote }, code]) => {
        await remote.start(module.name, code);
        const engines = remote.engines as unknown as Record<string, Remote<Bindings>>;
        return { engine: engines[module.name] as Remote<Bindings> };
      });
      started.catch(this.#crash);
      this.#engines.set(module, started);
    }
    return started;
  }

  async heapSize(): Promise<number> {
    const sizes = await Promise.all(
      [...this.#engines.keys()].map((module) => this.call(module, (engine) => engine.heapSize())),
    );
    return sizes.reduce((sum, size) => sum + size, 0);
  }

  end(reason: LabError): void {
    this.#ending ??= reason;
    this.#worker?.terminate();
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  async #connect(spawn: Spawn): Promise<{ remote: Remote<Service> }> {
    const worker = (this.#worker = await spawn(this.#crash));
    // Listening keeps a process alive, so it comes before the worker is marked as idle.
    const remote = wrap<Service>(worker.endpoint);
    if (this.#ending) worker.terminate();
    else worker.setBusy?.(this.#waiting.size > 0);
    // Wrapped, because a promise would ask a bare proxy for its `then`.
    return { remote };
  }

  readonly #crash = (error: unknown): void => {
    this.end(new Crash(LabError.at("", `The engine stopped: ${LabError.from(error).message}`)));
  };
}
