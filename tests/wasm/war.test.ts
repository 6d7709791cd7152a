import { existsSync } from "node:fs";
import { join } from "node:path";
import { builtInStudies, createLab } from "cliolab";
import { afterAll, describe, expect, test } from "vitest";
import { commandLine } from "../support/cli.ts";
import { root } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";
import { expectNativeToAgree } from "../support/native.ts";

const { folder, cliolab, json, expectFailure } = commandLine();
const lab = createLab({ workers: 2 });
afterAll(() => lab.close());

const study = builtInStudies()["war-as-network"];
const simulated = (battles, more) => ({
  study,
  changes: { data: { use: "simulation", simulation: { battles } }, ...more },
});

const MADE_UP = {
  battles: Array.from({ length: 30 }, (_, i) => ({
    name: `Skirmish ${i + 1}`,
    start: 2101 + i,
    sides: [
      { nations: ["North"], commanders: [i % 2 ? "Ada Reed" : "Cy Reed"] },
      { nations: ["South"], commanders: ["Bo Marsh"] },
    ],
    winner: i % 2 ? "side_1" : "side_2",
  })),
};
folder.write("war.json", JSON.stringify(MADE_UP));

test("WebAssembly agrees with the native build", async () => {
  const request = simulated(150);
  const [{ edit }] = (await lab.analyse("describe", request)).what_ifs;
  await expectNativeToAgree(lab, "run", request);
  await expectNativeToAgree(lab, "what_if", { ...request, options: { edit } });
});

test("networks score the same on any number of workers, after the baselines have come", async () => {
  const request = simulated(60, { model: "sage", networks: { epochs: 2, seeds: 2 } });
  const partials = [];
  const result = await lab.analyse("run", request, { onPartial: (found) => partials.push(found) });
  expect(partials[0].tests.rolling.models.every((model) => model.baseline)).toBe(true);
  const alone = createLab({ workers: 1 });
  expect(await alone.analyse("run", request)).toEqual(result);
  alone.close();
});

test("training shows its curve so far, and can be cancelled", async () => {
  const request = simulated(60, { networks: { epochs: 10_000, patience: 10_000 } });
  const stop = new AbortController();
  const training = lab.analyse(
    "train",
    { ...request, options: { network: "mlp" } },
    {
      signal: stop.signal,
      onPartial: ({ curve }) => stop.abort(new Error(`epoch ${curve[0].epoch}`)),
    },
  );
  await expect(training).rejects.toThrow("epoch 1");
});

test("graph reads a file, and finds the commander who decides its battles", () => {
  const result = json("graph war.json --without ada --explain 30");
  expect(result).toMatchObject({ battles: 30, data: { name: "war.json" } });
  expect(result.rolling.accuracy).toBeGreaterThan(0.9);
  expect(result.what_if).toMatchObject({ edit: { name: "Ada Reed" }, verdict: "detectable" });
  expect(result.explanation.parts[0].name).toBe("Ada Reed");
  expect(cliolab("graph war.json --graphml").stdout).toMatch(/^<\?xml.*Ada Reed.*<\/graphml>/s);
});

test("graph names what is wrong", () => {
  expectFailure("graph war.json --without Reed", 1, "could be the commander");
  expectFailure("graph war.json --at 3", 2, "--at needs --without");
  expectFailure("graph ww2", 1, "wwii and cdb90");
});

test("run takes the manual's study, and says that its war is simulated", () => {
  folder.write("study.json", exampleIn("network.md", "json"));
  const { stdout } = cliolab("run study.json");
  expect(stdout).toContain("simulated battles. They are not history.");
  expect(stdout).toContain("Drifting ratings: better than the best baseline");
});

describe.skipIf(!existsSync(join(root, "dist/data/wwii.json")))("on the public data", () => {
  test("the rolling test gives the manual's figures", () => {
    const { battles, rolling, tests, what_if } = json("graph wwii --without Nimitz --at midway");
    expect([battles, tests.rolling.battles, tests.split.battles]).toEqual([580, 458, 87]);
    expect(rolling.log_loss).toBeCloseTo(0.805, 2);
    expect(rolling.macro_f1).toBeCloseTo(0.467, 2);
    expect(tests.rolling.best_baseline).toBe("front_form");
    expect(rolling.log_loss).toBeLessThan(tests.rolling.models.at(-1).log_loss);
    expect(what_if).toMatchObject({ focus: { name: "Battle of Midway" }, verdict: "none" });
  });

  test("both ready-made questions fit the war, and neither fits CDB90", async () => {
    const { what_ifs } = await lab.analyse("describe", { study });
    expect(what_ifs.map(({ name }) => name)).toEqual(["nimitz", "north_cape"]);
    const cape = await lab.analyse("what_if", { study, options: { edit: what_ifs[1].edit } });
    expect(cape.verdict).not.toBe("detectable");
    const changes = { data: { dataset: "cdb90-graph" } };
    const other = await lab.analyse("describe", { study, changes });
    expect(other).toMatchObject({ battles: 660, what_ifs: [{ name: "opening" }] });
  });
});
