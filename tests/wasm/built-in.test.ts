import { builtInStudies, createLab } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { builtInDatasets } from "../../dist/package/built-in.js";
import { expectNativeToAgree } from "../support/native.ts";

const lab = createLab({ workers: 2 });
afterAll(() => lab.close());

/** Fewer runs, since the native build may be under the sanitizers. */
const SMALL = {
  combat: { runs: 2000, tolerances: [0.05] },
  allocation: { draws: 200 },
  contest: { draws: 1000, trials: 1000 },
  causal: { samples: 500 },
  network: { networks: { epochs: 2, seeds: 1 }, model: "default" },
  abc: { runs: 3000, particles: 100 },
};

const studies = Object.entries(builtInStudies());

test.each(studies)("%s gives the same natively, on its own data", async (_, study) => {
  const named = Object.entries(builtInDatasets()).filter(([name]) => name === study.data?.dataset);
  const request = { study, changes: SMALL[study.kind], datasets: Object.fromEntries(named) };
  await expectNativeToAgree(lab, "run", request);
});

test("the heap is flat over 1,000 reruns, with cancels and faults, of every kind", async () => {
  const single = createLab({ workers: 1, datasets: {} });
  const tiny = {
    ...SMALL,
    combat: { ...SMALL.combat, runs: 400, data: { simulation: { battles: 12 } } },
    network: { data: { simulation: { battles: 60 } } },
    abc: { runs: 1000, particles: 20 },
  };
  let cancelled = 0;
  const cycle = async () => {
    for (const [, study] of studies) {
      const request = { study: { ...study, claims: undefined }, changes: tiny[study.kind] };
      await single.analyse("run", request);
      const stopper = new AbortController();
      const job = single.analyse("run", request, {
        signal: stopper.signal,
        onProgress: () => stopper.abort(),
      });
      await job.catch(() => cancelled++);
      await expect(single.analyse("run", { ...request, changes: { seed: -1 } })).rejects.toThrow(
        "seed",
      );
    }
  };
  for (let i = 0; i < 5; i++) await cycle();
  const before = await single.heapSizes();
  for (let jobs = 0; jobs < 1000; jobs += 2 * studies.length) await cycle();
  expect(cancelled).toBeGreaterThan(100);
  expect(await single.heapSizes()).toEqual(before);
  single.close();
});
