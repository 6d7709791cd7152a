import { transfer } from "comlink";
import { LabError } from "./errors.js";
import type { ChunkSource, Pool } from "./threads/pool.js";
import { Crash, type EngineModule, type Thread } from "./threads/thread.js";

export interface JobOptions<Result> {
  /** Cancels the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** The result of the work done so far, a few times a second. */
  onPartial?: (result: Result) => void;
}

const LEAST_REPORT_GAP_MS = 200;
/** Partial results get about a tenth of the coordinator's time, however large they grow. */
const REPORT_GAP_PER_COST = 10;

/** Carries one request's chunks from its coordinator to the pool and back. */
export class Job<Result> implements ChunkSource {
  /** Those that some worker has yet to hear. The others are let go, since they can be large. */
  readonly #briefings: Uint8Array[] = [];
  #heardByAll = 0;
  /** How many briefings each worker has been sent. */
  readonly #briefed = new Map<Thread, number>();
  #round = { chunks: 0, sent: 0, merged: 0, finish: (): void => undefined };
  #fail: (reason: unknown) => void = () => undefined;
  #over = false;
  #nextReportAt = 0;
  urgent = true;

  constructor(
    private readonly id: number,
    private readonly request: Uint8Array,
    private readonly module: EngineModule,
    private readonly coordinator: Thread,
    private readonly pool: Pool,
    private readonly options: JobOptions<Result>,
  ) {}

  get hasChunk(): boolean {
    return !this.#over && this.#round.sent < this.#round.chunks;
  }

  /** Nothing if the request needs a module with more in it. */
  async result(): Promise<Result | undefined> {
    const { signal } = this.options;
    const cancel = (): void => {
      this.#fail(signal?.reason);
    };
    signal?.throwIfAborted();
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise<Result | undefined>((resolve, reject) => {
        this.#fail = (reason) => {
          this.#over = true;
          reject(reason instanceof Error ? reason : new Error(String(reason)));
        };
        this.#runRounds().then(resolve, this.#fail);
      });
    } finally {
      this.#over = true;
      signal?.removeEventListener("abort", cancel);
      this.pool.withdraw(this);
      for (const thread of [this.coordinator, ...this.#briefed.keys()]) {
        // A thread that has ended holds nothing.
        thread.call(this.module, (engine) => engine.forget(this.id)).catch(() => undefined);
      }
    }
  }

  async runChunk(thread: Thread): Promise<void> {
    const chunk = this.#round.sent++;
    try {
      const [, output] = await Promise.all([
        this.#brief(thread),
        thread.call(this.module, (engine) => engine.run(this.id, chunk)),
      ]);
      if (!this.#over) this.#merge(chunk, output).catch(this.#fail);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #runRounds(): Promise<Result | undefined> {
    const isTaken = await this.coordinator.call(this.module, (engine) =>
      engine.plan(this.id, this.request),
    );
    if (!isTaken) return undefined;
    for (;;) {
      const round = await this.coordinator.call(this.module, (engine) => engine.nextRound(this.id));
      if (!round || this.#over) return this.#report();
      this.#briefings.push(round.briefing);
      if (round.chunks === 0) {
        await this.#briefAll();
        continue;
      }
      this.#offerPartial();
      await new Promise<void>((finish) => {
        this.#round = { chunks: round.chunks, sent: 0, merged: 0, finish };
        this.pool.offer(this);
      });
    }
  }

  async #briefAll(): Promise<void> {
    this.pool.fill();
    const told = this.pool.threads.map((thread) => this.#brief(thread));
    this.#heardByAll += this.#briefings.splice(0).length;
    await Promise.all(told);
  }

  async #brief(thread: Thread): Promise<unknown> {
    const heard = this.#briefed.get(thread);
    const first = (heard ?? 0) - this.#heardByAll;
    if (first < 0) throw new Crash(LabError.at("", "The engine stopped: a worker was lost."));
    this.#briefed.set(thread, this.#heardByAll + this.#briefings.length);
    return Promise.all([
      heard === undefined &&
        thread.call(this.module, (engine) => engine.join(this.id, this.request)),
      ...this.#briefings
        .slice(first)
        .map((briefing) => thread.call(this.module, (engine) => engine.brief(this.id, briefing))),
    ]);
  }

  async #merge(chunk: number, output: Uint8Array<ArrayBuffer>): Promise<void> {
    const progress = await this.coordinator.call(this.module, (engine) =>
      engine.accept(this.id, chunk, transfer(output, [output.buffer])),
    );
    if (this.#over) return;
    this.options.onProgress?.(progress);
    if (++this.#round.merged === this.#round.chunks) this.#round.finish();
    else if (!this.urgent) this.#offerPartial();
  }

  async #report(): Promise<Result> {
    return JSON.parse(
      await this.coordinator.call(this.module, (engine) => engine.report(this.id)),
    ) as Result;
  }

  #offerPartial(): void {
    const { onPartial } = this.options;
    const asked = performance.now();
    if (!onPartial || asked < this.#nextReportAt) return;
    this.#nextReportAt = Infinity;
    this.#report()
      .then((partial) => {
        this.#nextReportAt = 0;
        if (partial === null || this.#over) return;
        this.urgent = false;
        onPartial(partial);
        const cost = performance.now() - asked;
        this.#nextReportAt = asked + Math.max(LEAST_REPORT_GAP_MS, REPORT_GAP_PER_COST * cost);
      })
      .catch(this.#fail);
  }
}
