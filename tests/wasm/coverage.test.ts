/**
 * A credible interval covers at its stated rate if the truth is drawn from the prior and the data
 * from the model. Both are drawn here with a generator that the engine does not share.
 */
import { builtInStudies, createLab } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { normals, uniforms } from "../support/random.ts";

const lab = createLab({ workers: 1, datasets: {} });
afterAll(() => lab.close());

/** `trial` gives pairs of a truth and its interval. Each must cover within three standard errors. */
async function expectCoverage(rate, trials, trial) {
  const uniform = uniforms(20270108);
  const draws = { uniform, normal: normals(uniform) };
  const covered = [];
  for (let seed = 0; seed < trials; seed++) {
    for (const [index, [truth, [low, high]]] of (await trial(draws, seed)).entries()) {
      covered[index] = (covered[index] ?? 0) + Number(low <= truth && truth <= high) / trials;
    }
  }
  const error = Math.sqrt((rate * (1 - rate)) / trials);
  expect(covered.length).toBeGreaterThan(0);
  for (const share of covered) expect(Math.abs(share - rate)).toBeLessThan(3 * error);
}

test.each(["rejection", "smc"])("ABC by %s covers a mean and a spread at its rate", (method) =>
  expectCoverage(0.95, 300, async ({ uniform, normal }, seed) => {
    const [centre, spread] = [normal(), 0.5 + uniform()];
    const model = {
      priors: ["centre = normal(0, 1)", "spread = uniform(0.5, 1.5)"],
      step: ["y = normal(centre, spread)"],
    };
    const study = {
      ...{ format: 1, kind: "abc", models: { model }, observe: ["y"], method, seed },
      data: { columns: { y: Array.from({ length: 8 }, () => centre + spread * normal()) } },
      summaries: ["level = mean(y)", "scatter = sd(y)"],
      particles: 200,
      runs: 8000,
    };
    const [first, second] = (await lab.analyse("run", { study })).models[0].parameters;
    return [
      [centre, first.posterior.interval],
      [spread, second.posterior.interval],
    ];
  }),
);

test("the checked combat procedure covers μ and σ at 90%", () =>
  expectCoverage(0.9, 100, async ({ uniform }, seed) => {
    const [mu, sigma] = [1 + 3 * uniform(), 0.5 + 2 * uniform()];
    const off = { enabled: false };
    const changes = {
      data: { use: "simulation", simulation: { law: "linear", battles: 40, mu, sigma, seed } },
      laws: { squared: off, logarithmic: off, fatigue: off },
      priors: { mu: "uniform(1, 4)", sigma: "uniform(0.5, 2.5)" },
      ...{ periods: null, runs: 4000, tolerances: [0.05], seed },
    };
    const { periods } = await lab.analyse("run", {
      study: builtInStudies()["laws-of-combat"],
      changes,
    });
    const { posterior } = periods[0].tolerances[0].models.linear;
    return [
      [mu, posterior.mu.interval],
      [sigma, posterior.sigma.interval],
    ];
  }));

test("a fitted causal model covers its coefficients, and a case's counterfactual, at 95%", () =>
  expectCoverage(0.95, 400, async ({ uniform, normal }, seed) => {
    const [slope, pull] = [1 + 0.5 * normal(), normal()];
    const x = Array.from({ length: 12 }, normal);
    const y = x.map((value) => slope * value + normal());
    const won = y.map((value) => Number(uniform() < 1 / (1 + Math.exp(-pull * value))));
    // A further case, of which only the outcome is known.
    const [ownX, ownNoise] = [normal(), normal()];
    const study = {
      ...{ format: 1, kind: "causal", samples: 1000, seed },
      variables: {
        x: { noise: 1 },
        y: { formula: "slope * x", noise: 1 },
        won: { type: "binary", formula: "sigmoid(pull * y)" },
      },
      coefficients: { slope: { value: "1 ± 0.5", fit: true }, pull: { value: "0 ± 1", fit: true } },
      data: { columns: { x, y, won } },
      query: { given: { y: slope * ownX + ownNoise }, set: { x: 2 }, target: "y" },
    };
    const { fitted, counterfactual } = await lab.analyse("run", { study });
    const intervalOf = (name) => fitted.find((found) => found.name === name).interval;
    return [
      [slope, intervalOf("slope")],
      [pull, intervalOf("pull")],
      [2 * slope + ownNoise, counterfactual.interval],
    ];
  }));

test("Monte Carlo covers a share at 95%, if the cells' doubts are true", async () => {
  const study = builtInStudies()["partition-of-africa"];
  const changes = { weights: { fit: "none" }, draws: 20_000 };
  const { entities } = await lab.analyse("run", { study, changes });
  await expectCoverage(0.95, 300, async ({ normal }) => {
    const drawn = (cell) => {
      const [mean, sd = 0] = String(cell).split("±").map(Number);
      return mean + sd * normal();
    };
    const mapped = (record, map) =>
      Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
    const table = { entities: mapped(study.table.entities, (row) => mapped(row, drawn)) };
    const truth = await lab.analyse("run", { study, changes: { ...changes, draws: 0, table } });
    return [0, 2].map((i) => [truth.entities[i].share, entities[i].spread.share.interval]);
  });
});
