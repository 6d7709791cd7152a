import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { builtInStudies } from "cliolab";
import { expect, test } from "vitest";
import { Lab } from "../../dist/package/lab.js";
import { toEndpoint } from "../../dist/package/threads/node-endpoint.js";
import { root } from "../support/data.ts";

const request = {
  study: builtInStudies()["laws-of-combat"],
  changes: { runs: 20_000, data: { simulation: { battles: 40 } } },
};

test("a job whose worker crashes is run again, but only once", async () => {
  const crashes = [];
  const spawn = (onCrash) => {
    const worker = new Worker(join(root, "dist/package/threads/node-worker.js"));
    crashes.push(() => onCrash("on purpose"));
    return { endpoint: toEndpoint(worker), terminate: () => worker.terminate() };
  };
  const readModule = () => readFile(join(root, "dist/engine/engine.wasm"));
  const lab = new Lab({ processors: 2, spawn, modulesFor: () => ["engine"], readModule }, {});
  const crashing = (times) => ({
    onProgress: (done) => done > 0 && times-- > 0 && crashes.slice(1).map((crash) => crash()),
  });
  const expected = await lab.analyse("run", request);
  expect(await lab.analyse("run", request, crashing(1))).toEqual(expected);
  expect(crashes).toHaveLength(5);
  await expect(lab.analyse("run", request, crashing(Infinity))).rejects.toThrow(
    "The engine stopped",
  );
  lab.close();
});
