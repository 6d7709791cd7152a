/** A 7-64-32-1 Bayesian network trained for 1,000 epochs, with its predictions, beside PyTorch. */
import { strict as assert } from "node:assert";
import { normals, uniforms } from "../support/random.ts";
import { peer, timeInWasm, versus } from "./harness.ts";

const COLUMNS = 7;
const NOISE = 0.3;

const truth = ([a, b, c]) => a + Math.abs(b) + 0.3 * c * c;

/** As many new rows are predicted as were fitted, up to 500. */
export function problem(rows) {
  const draw = uniforms(123456789 + rows);
  const normal = normals(draw);
  const table = (length) => Array.from({ length }, () => Array.from({ length: COLUMNS }, normal));
  const features = table(rows);
  const outcome = features.map((values) => truth(values) + NOISE * normal());
  return { features, outcome, predict: table(Math.min(rows, 500)) };
}

function errorOf({ predictions }, { predict }) {
  const squares = predict.reduce(
    (sum, values, i) => sum + (predictions[i] - truth(values)) ** 2,
    0,
  );
  return Math.sqrt(squares / predict.length);
}

export async function benchNetwork() {
  const problems = [7, 5000].map(problem);
  const peers = peer("network.py", problems);
  for (const [i, options] of problems.entries()) {
    const rows = options.features.length;
    const ours = await timeInWasm("network", { options });
    assert(errorOf(ours.result, options) < 1.5 * errorOf(peers[i], options));
    versus(
      `A Bayesian network, ${rows.toLocaleString("en")} rows`,
      ours,
      "PyTorch",
      peers[i].seconds,
    );
  }
}
