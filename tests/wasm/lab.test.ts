import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInStudies, createLab, LabError } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { root } from "../support/data.ts";
import { expectNativeToAgree } from "../support/native.ts";

const study = builtInStudies()["laws-of-combat"];
const small = { runs: 40_000, data: { simulation: { battles: 60 } } };
const options = { figures: true };
const lab = createLab({ workers: 2, datasets: {} });
afterAll(() => lab.close());

test.each(["default", "published"])("%s is the same on any number of workers", async (preset) => {
  const request = { study, preset, changes: small, options };
  const expected = await lab.analyse("run", request);
  for (const workers of [1, 5]) {
    const other = createLab({ workers, datasets: {} });
    expect(await other.analyse("run", request, { onPartial: () => undefined })).toEqual(expected);
    other.close();
  }
});

test.each([
  ["default", {}],
  ["published", {}],
  ["default", { runs: 4000, laws: { exponent: { enabled: true } } }],
])("%s with %j matches the native build to a millionth", async (preset, more) => {
  const request = { study, preset, changes: { ...small, ...more }, options };
  await expectNativeToAgree(lab, "run", request);
});

test("reports progress and partial results that grow", async () => {
  const progress = [];
  const runs = [];
  const result = await lab.analyse(
    "run",
    { study, changes: { runs: 300_000 } },
    {
      onProgress: (done) => progress.push(done),
      onPartial: (partial) => runs.push(partial.periods[0].runs),
    },
  );
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBeCloseTo(1, 6);
  expect(runs[0]).toBeLessThan(300_000);
  expect(runs).toEqual(runs.toSorted((a, b) => a - b));
  expect(result.complete).toBe(true);
});

test("a cancelled job rejects, and leaves others alone", async () => {
  const expected = await lab.analyse("run", { study, changes: small });
  const stopper = new AbortController();
  const endless = lab.analyse(
    "run",
    { study, changes: { runs: 100_000_000 } },
    { signal: stopper.signal, onPartial: () => stopper.abort() },
  );
  const beside = lab.analyse("run", { study, changes: small });
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
  expect(await beside).toEqual(expected);
  await expect(lab.analyse("run", { study }, { signal: stopper.signal })).rejects.toThrow();
});

test("a fault names its place, whether the planner or a worker meets it", async () => {
  const withLaw = (red_loses, blue_loses) =>
    lab.analyse("run", { study, changes: { ...small, laws: { mine: { red_loses, blue_loses } } } });
  await expect(withLaw("b × Q", "r")).rejects.toMatchObject({
    place: "laws.mine.red_loses",
    character: 5,
  });
  const never = await withLaw("b * R * exp(-t)", "r * exp(-t)").catch((error) => error);
  expect(never).toBeInstanceOf(LabError);
  expect(never.message).toMatch(/^laws\.mine: The law “mine” never ends the battle of/);
  expect((await withLaw("b * B", "r * R * B / B0")).models.map(({ name }) => name)).toContain(
    "mine",
  );
});

test("the manual's script runs, and ends without closing the lab", () => {
  const [, input] = /```js\n(.*?)```/s.exec(
    readFileSync(join(root, "docs/command-line.md"), "utf8"),
  );
  const output = execFileSync(process.execPath, ["--input-type=module"], {
    input,
    cwd: root,
    timeout: 60_000,
  });
  expect(String(output)).toMatch(/fatigue/);
});

test("closing the lab rejects its jobs", async () => {
  const closing = createLab({ workers: 1 });
  const job = closing.analyse("run", { study });
  closing.close();
  await expect(job).rejects.toThrow("The lab was closed.");
  await expect(closing.analyse("describe", { study })).rejects.toThrow("The lab was closed.");
});
