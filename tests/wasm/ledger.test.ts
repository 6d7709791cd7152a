import { builtInStudies, createLab, replicate } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { commandLine } from "../support/cli.ts";
import { hasRealData } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";

const { folder, cliolab, json, expectFailure } = commandLine();
const lab = createLab({ workers: 1, datasets: {} });
afterAll(() => lab.close());

const judge = async (claim, result) => {
  const study = { format: 1, claims: { "A figure": claim } };
  return (await lab.analyse("claims", { study, options: { results: [result] } })).claims[0];
};

test.skipIf(!hasRealData)("no verdict has changed", async () => {
  const { claims, left_out: leftOut } = json("replicate");
  const lines = claims.map(({ study, claim, verdict }) => `${study}\t${claim}\t${verdict}\n`);
  await expect(lines.join("")).toMatchFileSnapshot("../fixtures/verdicts.tsv");
  expect(claims.find(({ claim }) => claim === "Table 3: Germany’s discrepancy")).toMatchObject({
    study: "partition-of-africa",
    published: 107.9,
    computed: expect.closeTo(107.87, 1),
  });
  expect(claims.filter(({ note }) => !note)).toEqual([]);
  expect(new Set(leftOut.map(({ study }) => study)).size).toBe(4);
});

test.each([
  [{ printed: "2.4" }, 2.449, "reproduced"],
  [{ printed: "2.40" }, 2.449, "does not follow"],
  [{ printed: "−23.1%" }, -0.2314, "reproduced"],
  [{ printed: "1,080" }, 1079, "does not follow"],
  [{ printed: "2.4", omitted_inputs: true }, 2.4, "needs inputs the paper omits"],
  [{ printed: "2.4", omitted_inputs: true }, 2.5, "does not follow"],
  [{ printed: "2.4", other_data: true }, 2.4, "other data"],
  // The standard error is 5 points, and the rounding half a point.
  [{ printed: "60%", trials: 100 }, 0.5, "within sampling error"],
  [{ printed: "61%", trials: 100 }, 0.5, "does not follow"],
  [{ printed: "3.0", error: "x / 4" }, 2, "within sampling error"],
  [{ printed: "0.5", bound: "above" }, 0.9, "reproduced"],
  [{ printed: "0.5", bound: "below" }, 0.51, "does not follow"],
  [{ printed: "6", formula: "x * y", with: { y: ["rows", 0, "value"] } }, 2, "reproduced"],
])("%j against %d is “%s”", async (claim, value, verdict) => {
  const result = { rows: [{ value: 3 }, { name: "ours", value }] };
  expect((await judge({ at: ["rows", "ours", "value"], ...claim }, result)).verdict).toBe(verdict);
});

test.each([
  [{ printed: "about 3" }, "claims.A figure.printed: Expected a figure"],
  [{ printed: "3", at: ["rows", 5] }, "at[1]: The result has no “5” here."],
  [{ printed: "3", at: ["rows"] }, "The result has no number here."],
  [{ printed: "3", formula: "1 / 0" }, "no finite value"],
  [{ printed: "3", wher: [] }, "There is no key “wher”"],
])("%j is refused", (claim, message) =>
  expect(judge(claim, { rows: [] })).rejects.toThrow(message),
);

test("simulated stand-ins pass no verdict on a source", async () => {
  const study = builtInStudies()["laws-of-combat"];
  const { claims } = await replicate(lab, {
    ...study,
    claims: { Battles: study.claims["Battles in the data"] },
  });
  expect(claims.map(({ verdict }) => verdict)).toEqual(["other data"]);
});

test("the manual's claims are checked from a file", () => {
  const study = {
    ...builtInStudies()["town-walls"],
    ...JSON.parse(exampleIn("ledger.md", "json")),
  };
  folder.write("walls.json", JSON.stringify(study));
  expect(cliolab("replicate walls.json").stdout).toMatch(/22% +22\.\d%.* reproduced/);
  expectFailure("replicate nothing", 1, "There is no such file or built-in study");
});
