import { builtInStudies } from "cliolab";
import { builtInDatasets } from "../../dist/package/built-in.js";
import { medianOfThree, peer, program, row, timeInWasm, versus } from "./harness.ts";

const study = builtInStudies()["laws-of-combat"];
const datasets = builtInDatasets();
const periods = study.periods.map(({ from, to }) =>
  datasets.lanchester.battles
    .filter(([year]) => year >= from && year <= to)
    .map((row) => row.slice(1)),
);
const published = { study, preset: "published" };
const checked = { study, changes: { runs: 100_000 } };

function directLoop() {
  const runs = 20_000;
  const input = [runs, ...periods.flatMap((battles) => [battles.length, ...battles.flat()])].join(
    " ",
  );
  return (parseFloat(program("build/native/tests/direct-loop", input)) * 1_000_000) / runs;
}

function numpy() {
  const input = { periods, runs: 100_000, tolerances: study.tolerances };
  return medianOfThree(() => peer("checked_procedure.py", input).seconds);
}

export async function benchCombat() {
  versus(
    "Combat as published, 4,000,000 runs",
    await timeInWasm("run", published),
    "A direct C++ loop",
    directLoop(),
  );
  versus(
    "Combat as checked, 400,000 runs",
    await timeInWasm("run", checked),
    "NumPy",
    await numpy(),
  );
}

export async function compareVariants() {
  const own = {
    red_loses: "b * sqrt(R * B) / ln(e + t)",
    blue_loses: "r * B^0.9 * R^0.1 / ln(e + t)",
  };
  const { seconds } = await timeInWasm("run", published);
  const beside = async (name, request, workers) =>
    row(
      name,
      `${(seconds / (await timeInWasm("run", request, workers)).seconds).toFixed(2)}× the speed`,
    );
  await beside("Combat as published, on two workers and not one", published, 2);
  await beside("The same, with a reader's law in place of fatigue", {
    ...published,
    changes: { laws: { fatigue: null, own } },
  });
}
