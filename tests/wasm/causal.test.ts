import { builtInStudies, createLab } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { commandLine } from "../support/cli.ts";
import { hasRealData } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";
import { expectNativeToAgree } from "../support/native.ts";

const { folder, cliolab, json, expectFailure } = commandLine();
const studies = builtInStudies();
const lab = createLab({ workers: 2 });
afterAll(() => lab.close());

const sigmoid = (x) => 1 / (1 + Math.exp(-x));
folder.write("riot.json", exampleIn("causal.md", "json"));

test.each([
  ["run", "germanys-navy"],
  ["sensitivity", "germanys-navy"],
  ["effects", "town-walls"],
])("%s of %s matches the native build", (analysis, name) =>
  expectNativeToAgree(lab, analysis, { study: studies[name], changes: { samples: 1000 } }),
);

test("the manual's example gives its closed form", () => {
  const { counterfactual } = json("run riot.json");
  // The harvest keeps its shortfall of 4, and the riot its luck.
  expect(counterfactual.steps[1].counterfactual.mean).toBeCloseTo(46, 6);
  expect(counterfactual.mean).toBeCloseTo(sigmoid(-0.1) / sigmoid(1.4), 1);
  expect(counterfactual.assumptions[0]).toContain("monotonicity");
});

test("the navy's answer is labelled, and setting a fact to itself changes nothing", () => {
  expect(cliolab("run germanys-navy").stdout).toContain("illustrative");
  const { counterfactual } = json("run germanys-navy --case Britain --set navy=100");
  expect(counterfactual.exact).toBe(true);
  expect(counterfactual.change.mean).toBeCloseTo(0, 9);
});

test("a mistyped name and impossible evidence get a message", () => {
  expectFailure("run germanys-navy --set nvy=100", 1, "navy");
  expectFailure("run germanys-navy --given navy=-5", 1, "impossible");
});

test.skipIf(!hasRealData)("CDB90 gives surprise a positive effect, with its caveat", async () => {
  const result = await lab.analyse("run", { study: studies["surprise-and-victory"] });
  const surprise = result.fitted.find(({ name }) => name === "victory_surprise");
  expect(result.basis).toBe("fitted");
  expect(result.caveat).toContain("hindsight");
  expect(surprise.rows).toBeGreaterThan(500);
  expect(surprise.mean).toBeGreaterThan(0);
});
