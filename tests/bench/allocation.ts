import { strict as assert } from "node:assert";
import { builtInStudies, createLab } from "cliolab";
import { peer, timeInWasm, versus } from "./harness.ts";

const study = builtInStudies()["partition-of-africa"];
const held = (draws) => ({ study, changes: { draws, refit: false } });

/** The peer is handed the fitted weights, so it is spared the fits. */
async function peerInput() {
  const lab = createLab({ workers: 1 });
  const { factors } = await lab.analyse("run", held(0));
  const weights = factors.map(({ weight }) => weight);
  lab.close();
  const cells = Object.values(study.table.entities).map((entity) =>
    factors.map(({ name }) => entity[name].split("±").map(Number)),
  );
  return {
    means: cells.map((entity) => entity.map(([mean]) => mean)),
    sds: cells.map((entity) => entity.map(([, sd]) => sd)),
    weights,
    // Their values do not change the peer's time.
    held_out_weights: cells.map(() => weights),
    total: 95,
  };
}

export async function benchAllocation() {
  const input = await peerInput();
  for (const draws of [10_000, 1_000_000]) {
    const numpy = peer("shares.py", { ...input, draws });
    const ours = await timeInWasm("run", held(draws));
    assert(Math.abs(ours.result.entities[2].spread.share.mean - numpy.means[2]) < 0.03);
    versus(
      `Monte Carlo of shares, ${draws.toLocaleString("en")} draws`,
      ours,
      "NumPy",
      numpy.seconds,
    );
  }
}
