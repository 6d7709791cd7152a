/** Forests of 100 fully grown trees, beside scikit-learn and the shap package. */
import { strict as assert } from "node:assert";
import { normals, uniforms } from "../support/random.ts";
import { natively, peer, timeInWasm, versus } from "./harness.ts";

const HELD_OUT_ROWS = 4000;

/** Friedman's first problem (1991): five columns matter. For classes, it is cut into three. */
export function friedman(rows, columns, classifying, draw) {
  const features = Array.from({ length: rows }, () => Array.from({ length: columns }, draw));
  const outcome = features.map(([a, b, c, d, e]) => {
    const noise = normals(draw)();
    const amount = 10 * Math.sin(Math.PI * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e + noise;
    if (!classifying) return amount;
    return amount < 12 ? "low" : amount < 17 ? "middle" : "high";
  });
  return { features, outcome };
}

function problem(rows, columns, classifying) {
  const draw = uniforms(123456789 + rows);
  return {
    name: `${rows.toLocaleString("en")} × ${columns}, ${classifying ? "3 classes" : "regression"}`,
    training: friedman(rows, columns, classifying, draw),
    heldOut: friedman(HELD_OUT_ROWS, columns, classifying, draw),
  };
}

/** The mean squared error, or the share classed wrongly. */
function errorOf(predictions, truth) {
  const losses = truth.map((value, i) =>
    typeof value === "string" ? Number(value !== predictions[i]) : (value - predictions[i]) ** 2,
  );
  return losses.reduce((sum, loss) => sum + loss) / losses.length;
}

async function benchFitting() {
  const sizes = [
    [1000, 10],
    [10000, 20],
  ];
  const problems = [false, true].flatMap((classifying) =>
    sizes.map(([rows, columns]) => problem(rows, columns, classifying)),
  );
  const tests = problems.map(({ training, heldOut }) => ({
    ...training,
    predict: heldOut.features,
  }));
  const peers = peer("forest.py", tests);
  for (const [i, { name, training, heldOut }] of problems.entries()) {
    versus(
      `A forest, ${name}`,
      await timeInWasm("forest", { options: training }),
      "scikit-learn",
      peers[i].fit,
    );
    const ours = JSON.parse(natively({ analysis: "forest", options: tests[i] }));
    const [error, peerError] = [ours, peers[i]].map(({ predictions }) =>
      errorOf(predictions, heldOut.outcome),
    );
    assert(
      error < 1.15 * peerError,
      `${name}: our held-out error is ${error}, and theirs ${peerError}.`,
    );
  }
}

/** Our time includes growing the forest, and the peer's does not. */
async function benchExplaining() {
  const problems = [problem(1000, 20, false), problem(1000, 20, true)];
  const tests = problems.map(({ training, heldOut }) => ({
    ...training,
    explain: heldOut.features.slice(0, 500),
  }));
  const peers = peer("forest.py", tests);
  for (const [i, { name }] of problems.entries()) {
    const ours = await timeInWasm("forest", { options: tests[i] });
    versus(`TreeSHAP of 500 rows, ${name}`, ours, "shap", peers[i].explain);
  }
}

export async function benchForest() {
  await benchFitting();
  await benchExplaining();
}
