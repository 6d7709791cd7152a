/** Sampling from structural causal models beside DoWhy's gcm. */
import { strict as assert } from "node:assert";
import { createLab } from "cliolab";
import { peer, timeInWasm, versus } from "./harness.ts";

const SHAPES = [
  (a, b) => `2 * sigmoid(${a}) - 0.5 * ${b}`,
  (a, b) => `0.6 * ${a} + 0.3 * ${a} * ${b} / (1 + abs(${b}))`,
  (a, b) => `ln(1 + ${a}^2) - 0.4 * ${b}`,
  (a, b) => `max(${a}, 0) - 0.7 * sqrt(abs(${b}))`,
  (a, b) => `exp(-${a}^2) + 0.5 * ${b}`,
];

/** Three roots, and then variables that each have two earlier ones as parents. */
function model(size, samples) {
  let state = 20240607;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const variables = {};
  for (let i = 0; i < size; i++) {
    const formula = i < 3 ? 0 : SHAPES[i % SHAPES.length](`x${i - 1}`, `x${below(i - 1)}`);
    variables[`x${i}`] = { formula, noise: i < 3 ? 1 : 0.5 };
  }
  const query = { set: { x3: 1.5 }, target: `x${size - 1}` };
  return { format: 1, kind: "causal", variables, query, samples };
}

/** One world of the model, as facts. */
async function drawFacts(study) {
  const lab = createLab({ workers: 1 });
  const options = { level: "doing", rows: 1 };
  const changes = { query: { set: null } };
  const { columns } = await lab.analyse("sample", { study, changes, options });
  lab.close();
  return Object.entries(columns).map(([name, [value]]) => [name, Number(value.toFixed(3))]);
}

const given = (study, facts) => ({
  ...study,
  query: { ...study.query, given: Object.fromEntries(facts) },
});
const doubtful = (facts) => facts.map(([name, value]) => [name, `${value} ± 0.05`]);

export async function benchCausal() {
  const facts = await drawFacts(model(20, 10));
  const study = model(20, 100_000);
  const cases = [
    ["Doing, 20 nodes, 100,000 samples", "doing", study],
    ["The counterfactual on 6 facts", "counterfactual", given(study, facts.slice(0, 6))],
    ["The counterfactual on 20 uncertain facts", "counterfactual", given(study, doubtful(facts))],
  ];
  const peers = peer(
    "causal.py",
    cases.map(([, , asked]) => asked),
    "causal-peers",
  );
  for (const [i, [name, level, asked]] of cases.entries()) {
    const ours = await timeInWasm("sample", { study: asked, options: { level } });
    assert(Math.abs(ours.result.moments[study.query.target].mean - peers[i].mean) < 0.05, name);
    versus(name, ours, "DoWhy", peers[i].seconds);
  }
}
