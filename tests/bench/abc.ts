import { builtInStudies, createLab } from "cliolab";
import { peer, row, timeInWasm, versus } from "./harness.ts";

function studyOf(model, observe, summaries) {
  const data = { simulation: { model: "only", rows: 40, seed: 1 } };
  return { format: 1, kind: "abc", models: { only: model }, observe, summaries, data, warm_up: 10 };
}

/** `rivals.py` has the same three. Each takes 50 steps. */
const STUDIES = {
  pottery: builtInStudies()["pottery-styles"],
  settlements: studyOf(
    {
      priors: ["growth = uniform(0.5, 3)", "noise = uniform(0.05, 0.5)"],
      start: ["size = 1"],
      step: ["size = size * exp(normal(growth * (1 - size), noise))", "finds = poisson(20 * size)"],
    },
    ["finds"],
    ["level = mean(finds)", "spread = sd(finds)", "change = mean(abs(finds - finds_before))"],
  ),
  prices: studyOf(
    {
      priors: ["memory = uniform(0, 1)", "noise = uniform(0.5, 2)"],
      start: ["price = 0"],
      step: ["price = normal(memory * price, noise)"],
    },
    ["price"],
    ["square = mean(price * price)", "product = mean(price * price_before)"],
  ),
};

async function besideNumpy(name, study) {
  const changes = { method: "rejection", runs: 300_000, particles: 1000 };
  const ours = await timeInWasm("run", { study, changes });
  const { result } = ours;
  const observed = result.summaries.map((summary) => summary.observed);
  const numpy = peer("rivals.py", { name, observed, models: result.models.length, ...changes });
  const kept = result.models.filter((model) => model.particles > 0);
  const average = (key) =>
    kept.reduce((sum, model) => sum + model.probability * model.parameters[0].posterior[key], 0);
  if (!(Math.abs(average("mean") - numpy.mean) < 0.25 * average("sd")))
    throw new Error(`${name}: NumPy gives ${numpy.mean}, and we ${average("mean")}.`);
  versus(`ABC, ${name}, 300,000 runs`, ours, "NumPy", numpy.seconds);
}

/** Four means, each seen once with noise. */
export async function countRuns(tolerance) {
  const names = ["a", "b", "c", "d"];
  const model = {
    priors: names.map((name) => `mean_${name} = uniform(-5, 5)`),
    step: names.map((name) => `${name} = normal(mean_${name}, 0.5)`),
  };
  const data = { columns: { a: [-1], b: [0], c: [1], d: [2] } };
  const study = {
    format: 1,
    kind: "abc",
    models: { model },
    observe: names,
    data,
    runs: 1e8,
    tolerance,
  };
  const lab = createLab();
  const smc = await lab.analyse("run", { study });
  const changes = { method: "rejection", particles: Math.round(smc.effective) };
  const rejection = await lab.analyse("run", { study, changes });
  lab.close();
  // Rejection runs in rounds, and so a little past the last run that it needs.
  const needed = rejection.runs * (rejection.tolerance / tolerance) ** names.length;
  const name = `SMC to tolerance ${tolerance}, ${changes.particles} effective particles`;
  row(name, `${(needed / smc.runs).toFixed(0)}× fewer runs than rejection`);
}

export async function benchAbc() {
  for (const [name, study] of Object.entries(STUDIES)) await besideNumpy(name, study);
}
