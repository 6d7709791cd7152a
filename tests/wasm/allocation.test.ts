import { builtInStudies, createLab } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { commandLine } from "../support/cli.ts";
import { exampleIn } from "../support/manual.ts";
import { expectNativeToAgree } from "../support/native.ts";

const { folder, cliolab, json, expectFailure } = commandLine();
const study = builtInStudies()["partition-of-africa"];
const lab = createLab({ workers: 2 });
afterAll(() => lab.close());

const columns = Object.keys(study.table.columns);
const table = [
  ["Power", ...columns],
  ...Object.entries(study.table.entities).map(([name, cells]) => [
    name,
    ...columns.map((column) => cells[column]),
  ]),
];
const asText = (rows, separator = ",") => rows.map((row) => row.join(separator)).join("\n");
folder.write("powers.csv", asText(table));
folder.write("gap.csv", asText(table.with(3, table[3].with(2, ""))));
folder.write("one.csv", asText(table.slice(0, 2)));

test.each([
  ["run", { changes: { draws: 2000 } }],
  ["run", { preset: "published", changes: { draws: 2000 } }],
  [
    "run",
    {
      changes: {
        draws: 500,
        game: { rule: "formula" },
        weights: { forest: true, fit: "regression" },
      },
    },
  ],
  ["weights", {}],
  ["coalitions", { changes: { game: { rule: "vote" } }, options: { interactions: true } }],
])("%s with %j matches the native build", (analysis, request) =>
  expectNativeToAgree(lab, analysis, { study, ...request }),
);

test("a million draws fit in 200 MB, and the shares come before the draws do", async () => {
  const partials = [];
  const result = await lab.analyse(
    "run",
    { study, changes: { draws: 1_000_000, refit: false } },
    { onPartial: (partial) => partials.push(partial) },
  );
  expect(result).toMatchObject({ draws: 1_000_000, complete: true });
  expect(partials[0]).toMatchObject({
    complete: false,
    focus: { discrepancy: result.focus.discrepancy },
  });
  expect((await lab.heapSizes()).reduce((sum, bytes) => sum + bytes)).toBeLessThan(200e6);
});

test("run gives the published table and the held-out default, on any number of workers", () => {
  const published = json("run partition-of-africa --preset published --draws 0");
  expect(published.entities[2]).toMatchObject({
    name: "Germany",
    share: expect.closeTo(18.08, 1),
    discrepancy: expect.closeTo(107.87, 1),
  });
  expect(published.entities[2]).not.toHaveProperty("held_out_share");
  const checked = json("run partition-of-africa --workers 1");
  expect(checked.entities[2].held_out_discrepancy).toBeCloseTo(99.7, 1);
  expect(json("run partition-of-africa --workers 3")).toEqual(checked);
  expect(cliolab("run partition-of-africa --draws 100").stdout).toMatch(
    /Germany +8\.7 +17\.4 \(.*\) +\+99\.7%/,
  );
});

test("allocate reads a table however it was saved, and can write it as a study", () => {
  const options = "--outcome SHARE --without infrastructure --draws 300";
  const { entities, factors } = json(`allocate powers.csv ${options}`);
  expect(factors).toHaveLength(6);
  expect(entities.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(95, 9);
  expect(entities[2].held_out_share).toBeGreaterThan(entities[2].share);

  folder.write("german.csv", `\uFEFFMächte\r\n\r\n${asText(table, ";").replaceAll(".", ",")}\r\n`);
  expect(json(`allocate german.csv ${options}`).entities).toEqual(entities);
  folder.write("saved.json", cliolab(`allocate powers.csv ${options} --study`).stdout);
  expect(json("run saved.json").entities).toEqual(entities);
});

test("the options reach the study", () => {
  const result = json(
    "allocate powers.csv --outcome share --method attention --game majority --focus Spain --draws 0",
  );
  expect(result.focus.name).toBe("Spain");
  expect(result.entities[0].weights).toHaveLength(7);
  // Shapley values of seven voters are multiples of 1/420.
  expect((420 * result.entities[0].share) / 95).toSatisfy(
    (count) => Math.abs(count - Math.round(count)) < 1e-9,
  );
  expect(json("run partition-of-africa --analysis coalitions").game.core.holds).toBe(true);
});

test("game gives the Security Council's known values", () => {
  const { shapley, banzhaf } = json(
    `game --quota 39 --weights ${"7,".repeat(5)}${"1,".repeat(9)}1`,
  );
  expect([shapley[0], shapley[14], banzhaf[0], banzhaf[14]]).toEqual(
    [421 / 2145, 4 / 2145, 848 / 5080, 84 / 5080].map((value) => expect.closeTo(value, 12)),
  );
  expect(cliolab("game --quota 50% --weights 49,48,3 --players A,B,C").stdout).toMatch(
    /C +3 +0\.333333 +0\.333333/,
  );
});

test("the examples in the manual run", async () => {
  folder.write("manual.json", exampleIn("allocation.md", "json"));
  expect(json("run manual.json")).toMatchObject({ data: { simulated: true }, folds: 4 });
  const example = exampleIn("toolbox.md", "js");
  const run = new (async () => undefined).constructor(
    "lab",
    `${example}; return [game, forest, network];`,
  );
  const [game, forest, network] = await run(lab);
  expect(game.values).toEqual([2, 3, 4, 9].map((value) => expect.closeTo(value, 9)));
  expect(forest.impurity_importance[0]).toBeGreaterThan(0.9);
  expect(network.predictions[0]).toBeCloseTo(20, -0.5);
});

test.each([
  ["allocate gap.csv --outcome share", 1, "gap.csv, line 4, “coal” of Germany: There is no value."],
  ["allocate one.csv --outcome share", 1, "there is 1."],
  ["allocate powers.csv", 2, "--outcome"],
  ["allocate powers.csv --outcome share --method magic", 2, "--method takes one of"],
  ["run partition-of-africa --runs 5", 2, "--runs does not apply"],
  ["game --quota 99 --weights 1,2", 1, "quota"],
  ["game --quota 2 --weights 1,two", 2, "not “two”"],
  [`game --quota 2 --weights ${"1,".repeat(2000)}1`, 1, "2,000"],
])("fault %# has a message", expectFailure);
