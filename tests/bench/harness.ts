import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createLab } from "cliolab";
import { root } from "../support/data.ts";

export function program(path, input, args = []) {
  // Without these, the peers would use every core, or a BLAS kernel that was chosen for them.
  const env = {
    ...process.env,
    OMP_NUM_THREADS: "1",
    MKL_NUM_THREADS: "1",
    OPENBLAS_NUM_THREADS: "1",
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
  };
  const options = { input, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e9 };
  return execFileSync(join(root, path), args, options);
}

/** Runs a script of this folder in the peers' Python, with JSON in and out. */
export function peer(script, input, environment = "peers") {
  const path = join(root, "tests/bench", script);
  return JSON.parse(program(`.lab/${environment}/bin/python`, JSON.stringify(input), [path]));
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export async function medianOfThree(measure) {
  return median([await measure(), await measure(), await measure()]);
}

/** Of all its engines. A heap never shrinks, so this is the peak. */
export async function heapOf(lab) {
  return (await lab.heapSizes()).reduce((sum, size) => sum + size);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** From the request to the result. Peers are timed warm, so a quick job is run twice beforehand. */
export async function timeInWasm(analysis, request, workers = 1) {
  const lab = createLab({ workers });
  await lab.heapSizes();
  let result;
  const once = () => timed(async () => (result = await lab.analyse(analysis, request)));
  if ((await once()) < 1) await once();
  const seconds = await medianOfThree(once);
  const heap = await heapOf(lab);
  lab.close();
  return { seconds, result, heap };
}

export const natively = (request) =>
  program("build/native/cliolab-native", JSON.stringify(request));

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function time(seconds) {
  if (seconds < 0.1) return `${(1000 * seconds).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
  return `${seconds.toFixed(seconds < 100 ? 2 : 0)} s`;
}

export function table(...columns) {
  row(...columns);
  row(...columns.map(() => "---"));
}

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

export function versus(name, { seconds, heap }, peerName, peerSeconds) {
  const ratio = peerSeconds / seconds;
  row(
    name,
    time(seconds),
    `${peerName}, ${time(peerSeconds)}`,
    `${ratio.toFixed(ratio < 20 ? 1 : 0)}×`,
    megabytes(heap),
  );
}
