/** Prints the tables of `docs/performance.md`. */
import { cpus } from "node:os";
import { hasRealData } from "../support/data.ts";
import { table } from "./harness.ts";

if (!hasRealData) throw new Error("The benchmark needs the public battle data, which are absent.");

const METHODS = {
  combat: async () => (await import("./combat.ts")).benchCombat(),
  abc: async () => (await import("./abc.ts")).benchAbc(),
  allocation: async () => (await import("./allocation.ts")).benchAllocation(),
  games: async () => (await import("./games.ts")).benchGames(),
  forest: async () => (await import("./forest.ts")).benchForest(),
  network: async () => (await import("./network.ts")).benchNetwork(),
  causal: async () => (await import("./causal.ts")).benchCausal(),
  graph: async () => (await import("./graph.ts")).benchGraph(),
};

const OTHERS = {
  sweep: async (only) => (await import("./sweep.ts")).sweep(only),
  pages: async () => (await import("./page.ts")).benchPages(),
  async variants() {
    table("Case", "Measured");
    await (await import("./combat.ts")).compareVariants();
    await (await import("./abc.ts")).countRuns(0.2);
  },
};

const words = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, Node.js ${process.version}\n`);
if (words[0] in OTHERS) {
  await OTHERS[words[0]](words[1]);
} else {
  table("Case", "Cliolab", "Peer", "Speed", "Peak memory");
  for (const name of words.length > 0 ? words : Object.keys(METHODS)) {
    if (!(name in METHODS))
      throw new Error(`The parts are ${Object.keys({ ...METHODS, ...OTHERS }).join(", ")}.`);
    await METHODS[name]();
  }
}
