import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "./data.ts";

export const nativeBuild = join(root, "build", process.env.CLIOLAB_FULL ? "native" : "sanitize");

function leavesOf(value, path = "") {
  if (value === null || typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, `${path}.${key}`));
}

/** Runs a request in both builds, and compares every number to a millionth. */
export async function expectNativeToAgree(lab, analysis, request) {
  const input = JSON.stringify({ analysis, ...request });
  const native = leavesOf(JSON.parse(execFileSync(join(nativeBuild, "cliolab-native"), { input })));
  const wasm = leavesOf(await lab.analyse(analysis, request));
  expect(wasm).toHaveLength(native.length);
  const differing = wasm.filter(([, value], index) => {
    const [, expected] = native[index];
    if (typeof value !== "number") return value !== expected;
    return !(Math.abs(value - expected) <= 1e-6 * Math.max(1, Math.abs(value)));
  });
  expect(differing).toEqual([]);
}
