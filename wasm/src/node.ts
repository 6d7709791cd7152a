import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { MessageChannel, Worker } from "node:worker_threads";
import { LabError } from "./errors.js";
import { builtInDatasets } from "./built-in.js";
import { Lab, type LabOptions } from "./lab.js";
import type { RawWorker } from "./threads/thread.js";

export type * from "./analyses.js";
export { builtInStudies, miningLexicon } from "./built-in.js";
export { LabError } from "./errors.js";
export type { JobOptions } from "./job.js";
export type * from "./kinds/abc.js";
export type * from "./kinds/allocation.js";
export type * from "./kinds/battle-graph.js";
export type * from "./kinds/causal.js";
export type * from "./kinds/claims.js";
export type * from "./kinds/combat.js";
export type * from "./kinds/confusion.js";
export type * from "./kinds/contest.js";
export type * from "./kinds/dag.js";
export type * from "./kinds/forest.js";
export type * from "./kinds/game.js";
export type * from "./kinds/mining.js";
export type * from "./kinds/network.js";
export type * from "./kinds/study.js";
export type * from "./kinds/table.js";
export type * from "./kinds/war.js";
export type { Lab, LabOptions } from "./lab.js";
export { Miner } from "./mining/miner.js";
export { replicate } from "./replicate.js";
export { readSheets, type Sheet, splitIntoCells } from "./sheet.js";

function spawn(onCrash: (reason: string) => void): RawWorker {
  // A port has the web's interface, which Comlink expects; a Worker here does not.
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL("./threads/node-worker.js", import.meta.url), {
    workerData: port2,
    transferList: [port2],
    execArgv: [],
  });
  worker.on("error", (error) => {
    onCrash(LabError.from(error).message);
  });
  worker.unref();
  return {
    endpoint: port1,
    terminate: () => {
      port1.close();
      void worker.terminate();
    },
    setBusy: (busy) => {
      if (busy) port1.ref();
      else port1.unref();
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
    { ...options, datasets: options.datasets ?? builtInDatasets() },
  );
  lab.warmUp("engine");
  return lab;
}
