import { createLab } from "cliolab";
import { median, peer, timed, timeInWasm, versus } from "./harness.ts";

/** Spread evenly over (0, 1) in no order, with no decimal pattern. */
const spread = (count) => Array.from({ length: count }, (_, i) => ((i + 1) * Math.SQRT2) % 1);
const sum = (values) => values.reduce((a, b) => a + b);

/** V8 is still optimising during the first dozens of calls that are this short. */
async function timeWarm(request) {
  const lab = createLab({ workers: 1 });
  const times = [];
  while (times.length < 60) times.push(await timed(() => lab.analyse("game", request)));
  lab.close();
  return median(times.slice(-9));
}

async function besideNumpy(name, weights, game, peerGame) {
  const request = { options: { weights, game } };
  const { heap, result } = await timeInWasm("game", request);
  const seconds = await timeWarm(request);
  const numpy = peer("games.py", { weights, ...peerGame });
  for (const { values } of Object.values(numpy)) {
    const gap = Math.max(...result.values.map((value, i) => Math.abs(value - values[i])));
    if (!(gap < 1e-10 * result.worth)) throw new Error(`${name}: NumPy differs by ${gap}.`);
  }
  const fastest = Math.min(numpy.by_doubling.seconds, numpy.by_size.seconds);
  versus(`Shapley values, ${name}`, { seconds, heap }, "NumPy", fastest);
}

/** Our times include the Banzhaf values and the core, which the peer leaves out. */
export async function benchGames() {
  const weights = spread(20).map((x) => 10 * x);
  for (const exponent of [1.37, 0.7]) {
    const game = { rule: "formula", formula: `power^${exponent}` };
    await besideNumpy(`20 players, ${game.formula}`, weights, game, { exponent });
  }
  const quota = 0.6 * sum(weights);
  await besideNumpy("20 voters", weights, { rule: "vote", quota }, { quota });
}
