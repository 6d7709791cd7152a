import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { LabError } from "./errors.js";
import { lazyDatasets } from "./built-in.js";
import { Lab, type LabOptions } from "./lab.js";
import { toEndpoint } from "./threads/node-endpoint.js";
import type { RawWorker } from "./threads/thread.js";

function spawn(onCrash: (reason: string) => void): RawWorker {
  const worker = new Worker(new URL("./threads/node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("error", (error) => {
    onCrash(LabError.from(error).message);
  });
  return {
    endpoint: toEndpoint(worker),
    terminate: () => {
      void worker.terminate();
    },
    setBusy: (busy) => {
      if (busy) worker.ref();
      else worker.unref();
    },
  };
}

/** Starts the engine. Idle workers do not keep the process alive. */
export function createLab(options: LabOptions = {}): Lab {
  const lab = new Lab(
    {
      processors: availableParallelism(),
      spawn,
      modulesFor: () => ["engine"],
      readModule: (name) => readFile(new URL(`../engine/${name}.wasm`, import.meta.url)),
    },
    { ...options, datasets: options.datasets ?? lazyDatasets() },
  );
  lab.warmUp("engine");
  return lab;
}
