/** An epoch of each graph network, beside PyTorch Geometric. */
import { builtInStudies, createLab } from "cliolab";
import { builtInDatasets } from "../../dist/package/built-in.js";
import { heapOf, median, peer, timed, versus } from "./harness.ts";

const ROUNDS = 3;
const FEW_EPOCHS = 2;
/** Enough further epochs to stand well clear of the noise in the rest of the job. */
const NETWORKS = {
  hgt: { name: "HGT", epochs: 30 },
  sage: { name: "GraphSAGE", epochs: 200 },
};

/** One fit on the split, which never stops early. */
function fit(model, data, epochs) {
  return {
    study: {
      ...builtInStudies()["war-as-network"],
      data,
      networks: { seeds: 1, epochs, patience: epochs },
    },
    options: { models: [model], tests: ["split"] },
  };
}

/** The difference between a long fit and a short one leaves the epochs alone. */
async function epochSeconds(run, model, data, epochs) {
  const short = await timed(() => run(fit(model, data, FEW_EPOCHS)));
  const long = await timed(() => run(fit(model, data, FEW_EPOCHS + epochs)));
  return (long - short) / epochs;
}

/** The measures take turns, so that a busy spell falls on them alike. */
async function medians(measures) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const found = [];
    for (const measure of measures) found.push(await measure());
    rounds.push(found.flat());
  }
  return rounds[0].map((_, i) => median(rounds.map((found) => found[i])));
}

async function besidePeer(model, graph) {
  const { name, epochs } = NETWORKS[model];
  const data = { use: "table", table: graph };
  const lab = createLab({ workers: 1 });
  const problems = [false, true].map((pruned) => ({ graph, model, pruned }));
  const [whole, pruned, seconds] = await medians([
    () => peer("graph.py", problems),
    () => epochSeconds((request) => lab.analyse("run", request), model, data, epochs),
  ]);
  const heap = await heapOf(lab);
  lab.close();
  versus(`An epoch of ${name}`, { seconds, heap }, "PyTorch Geometric", Math.min(whole, pruned));
}

export async function benchGraph() {
  const graph = builtInDatasets().wwii;
  for (const model of Object.keys(NETWORKS)) await besidePeer(model, graph);
}
