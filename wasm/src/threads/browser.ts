import { expose } from "comlink";
import type { RawWorker } from "./thread.js";

/** Rejects if the page may not start this worker, which browsers report at once or later. */
async function startWorker(url: string): Promise<Worker> {
  const worker = new Worker(url);
  await new Promise((resolve, reject) => {
    worker.addEventListener("message", resolve, { once: true });
    worker.addEventListener("error", reject, { once: true });
  });
  return worker;
}

async function onThisThread(): Promise<RawWorker> {
  const { Service } = await import("./service.js");
  const { port1, port2 } = new MessageChannel();
  expose(new Service(), port2);
  return {
    endpoint: port1,
    terminate: () => {
      port1.close();
    },
  };
}

/**
 * Hosts differ in the workers that they allow: from an address, from a blob, or none. This tries
 * each script in turn, and else runs the chunks between the page's own tasks.
 */
export class BrowserWorkers {
  #scripts?: Promise<string[]>;
  #refused = 0;
  isSerial = false;

  constructor(private readonly scripts: () => Promise<string[]>) {}

  readonly spawn = async (onCrash: (reason: string) => void): Promise<RawWorker> => {
    const scripts = await (this.#scripts ??= this.scripts());
    for (const [index, script] of [...scripts.entries()].slice(this.#refused)) {
      const worker = await startWorker(script).catch(() => undefined);
      if (!worker) continue;
      this.#refused = index;
      worker.addEventListener("error", (event) => {
        onCrash(event.message);
      });
      return {
        endpoint: worker,
        terminate: () => {
          worker.terminate();
        },
      };
    }
    this.#refused = scripts.length;
    this.isSerial = true;
    return onThisThread();
  };
}
