import { builtInStudies } from "cliolab";
import { expect, test } from "vitest";
import { commandLine, manifest } from "../support/cli.ts";
import { asCsv, madeUpBattles } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";

const { folder, cliolab, json, expectFailure } = commandLine();

const rows = madeUpBattles();
folder.write("battles.csv", asCsv(rows));
folder.write("bad.csv", asCsv([...rows.slice(0, 2), [1600, 900, "many", 800, 70]]));
folder.write("broken.json", '{\n  "format": 1,\n  "kind" "combat"\n}');

test("abc gives each law at three tolerances, whatever the number of workers", () => {
  const result = json("abc battles.csv --preset published --runs 30000 --workers 1");
  expect(result.battles).toBe(40);
  expect(result.tolerances.map(({ tolerance, kept }) => [tolerance, kept])).toEqual([
    [0.05, 1500],
    [0.005, 150],
    [0.0005, 15],
  ]);
  expect(Object.keys(result.tolerances[0].models)).toEqual([
    "linear",
    "squared",
    "logarithmic",
    "fatigue",
  ]);
  expect(result.tolerances[0].models.fatigue).toMatchObject({
    probability: expect.any(Number),
    mu_mean: expect.any(Number),
    sigma_mean: expect.any(Number),
  });
  expect(json("abc battles.csv --preset published --runs 30,000 --workers 3")).toEqual(result);
  expect(json("abc battles.csv --preset published --runs 30000 --seed 2").tolerances).not.toEqual(
    result.tolerances,
  );
});

test("the default reports fatigue under logarithmic, and --step changes only the step", () => {
  const result = json("abc battles.csv --runs 5000 --step 50");
  expect(Object.keys(result.tolerances[0].models)).toEqual(["linear", "squared", "logarithmic"]);
  expect(result.models[2].includes).toEqual(["fatigue"]);
  expect(result.procedure).toMatchObject({ step: 50, ordering: "coin" });
});

test.each(["default", "published"])(
  "the order of armies and rows does not matter (%s)",
  (preset) => {
    const mixed = rows
      .map((row, i) => (i % 3 ? row : [row[0], ...row.slice(3), ...row.slice(1, 3)]))
      .reverse();
    folder.write("mixed.csv", asCsv(mixed));
    const run = (file) => json(`abc ${file} --preset ${preset} --runs 5000`).tolerances;
    expect(run("mixed.csv")).toEqual(run("battles.csv"));
  },
);

test("rows that cannot be used are listed with the reason", () => {
  folder.write("some.csv", asCsv([[1, 900, 0, 800, 70], ...rows, [2, 900, 10, 800, 801]]));
  const { stdout, stderr } = cliolab("abc some.csv --runs 1000");
  expect(stderr).toContain("some.csv, line 2 is left out. The first army has zero casualties.");
  expect(stdout).toContain("Rows left out: 2");
  expect(json("abc some.csv --runs 1000")).toMatchObject({
    battles: 40,
    skipped: [{ line: 2 }, { line: 43, reason: expect.stringContaining("more casualties (801)") }],
  });
});

test("run prints a table, with progress on standard error", () => {
  const { status, stdout, stderr } = cliolab("run laws-of-combat --runs 5000");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Logarithmic \(with fatigue\) +\d\.\d{3} ± \d\.\d{3}/);
  expect(stdout).not.toMatch(/NaN|Infinity|undefined|Computing/);
  expect(stderr).toContain("Computing: 100%");
});

test("run takes a study file", () => {
  folder.write("copy.json", `\uFEFF${JSON.stringify(builtInStudies()["laws-of-combat"])}`);
  expect(json("run copy.json --runs 3000")).toEqual(json("run laws-of-combat --runs 3000"));
});

test("the study in the manual runs", () => {
  folder.write("manual.json", exampleIn("combat.md", "json"));
  expect(json("run manual.json").periods[0].tolerances[0].leader).toBe("squared");
});

test.each([
  ["abc bad.csv", 1, "bad.csv, line 4: “many” in the column Rc is not a number."],
  ["abc nothing.csv", 1, "nothing.csv: There is no such file."],
  ["abc .", 1, "This is a folder"],
  ["run broken.json", 1, "broken.json: This is not valid JSON: parse error at line 3"],
  ["run laws", 1, "laws-of-combat, partition-of-africa"],
  ["abc battles.csv --preset publish", 1, "Did you mean “published”?"],
  ["abc battles.csv --runs 0", 1, "runs: Expected a number from 100"],
  ["abc battles.csv --workers 0", 1, "workers: Expected a whole number"],
  ["run laws-of-combat --battles cdb", 2, "--battles takes “cdb90”"],
  ["abc battles.csv --step fast", 2, "--step takes a number or “continuous”"],
  ["abc battles.csv --fast", 2, "Unknown option '--fast'"],
  ["abc", 2, "abc takes one file."],
  ["fit", 2, "There is no command “fit”."],
])("%s fails with a message", expectFailure);

test("--help and --version", () => {
  expect(cliolab("--help").stdout).toContain("cliolab abc FILE");
  expect(cliolab("--version").stdout.trim()).toBe(manifest.version);
});
