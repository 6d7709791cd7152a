import type { LabError } from "../errors.js";
import { type Spawn, Thread } from "./thread.js";

/** With a second chunk in its queue, a worker never waits for a message. */
const CHUNKS_IN_FLIGHT = 2;

/** A job as the pool sees it. */
export interface ChunkSource {
  readonly hasChunk: boolean;
  /** Whether its reader is still looking at nothing. */
  readonly urgent: boolean;
  /** Runs the next chunk on this thread. Never rejects. */
  runChunk(thread: Thread): Promise<void>;
}

interface Seat {
  thread: Thread;
  load: number;
}

/** Shares workers among jobs: urgent ones in the order they came, then the others in turn. */
export class Pool {
  readonly #sources = new Set<ChunkSource>();
  #seats: Seat[] = [];

  constructor(
    private readonly spawn: Spawn,
    private readonly size: () => number,
  ) {}

  get threads(): Thread[] {
    return this.#seats.slice(0, this.size()).map((seat) => seat.thread);
  }

  /** Starts the workers, and replaces any that have crashed. */
  fill(): void {
    for (const seat of this.#seats) if (!seat.thread.alive) seat.thread = new Thread(this.spawn);
    while (this.#seats.length < this.size()) {
      this.#seats.push({ thread: new Thread(this.spawn), load: 0 });
    }
  }

  /** Call whenever a source has new chunks. */
  offer(source: ChunkSource): void {
    this.fill();
    this.#sources.add(source);
    this.#dispatch();
  }

  withdraw(source: ChunkSource): void {
    this.#sources.delete(source);
  }

  close(reason: LabError): void {
    for (const { thread } of this.#seats) thread.end(reason);
    this.#seats = [];
  }

  #dispatch(): void {
    for (;;) {
      const ready = [...this.#sources].filter((source) => source.hasChunk);
      const source = ready.find((candidate) => candidate.urgent) ?? ready[0];
      const seat = this.#seats.slice(0, this.size()).toSorted((a, b) => a.load - b.load)[0];
      if (!source || !seat || seat.load >= CHUNKS_IN_FLIGHT) return;
      if (!source.urgent) {
        this.#sources.delete(source);
        this.#sources.add(source);
      }
      if (!seat.thread.alive) seat.thread = new Thread(this.spawn);
      seat.load++;
      void source.runChunk(seat.thread).then(() => {
        seat.load--;
        this.#dispatch();
      });
    }
  }
}
