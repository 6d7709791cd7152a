/** The types of bindings.cpp. Embind's own would call every result `any`. */

export type Outcome<T> =
  { value: T } | { fault: { message: string; place: string; reason: string; character?: number } };

interface Round {
  briefing: Uint8Array<ArrayBuffer>;
  chunks: number;
}

export interface Bindings {
  /** Gives false if the request needs a module with more in it. */
  plan(job: number, request: Uint8Array): Outcome<boolean>;
  nextRound(job: number): Outcome<Round | null>;
  /** Gives the job's progress. */
  accept(job: number, chunk: number, output: Uint8Array): Outcome<number>;
  report(job: number): Outcome<string>;
  join(job: number, request: Uint8Array): Outcome<unknown>;
  brief(job: number, briefing: Uint8Array): Outcome<unknown>;
  run(job: number, chunk: number): Outcome<Uint8Array<ArrayBuffer>>;
  forget(job: number): Outcome<unknown>;
  heapSize(): Outcome<number>;
}

export default function createEngine(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (ready: WebAssembly.Instance) => void,
  ): object;
}): Promise<Bindings>;
