import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { root, scratchFolder } from "./data.ts";

export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** The command line, run in a scratch folder that lasts as long as the test file. */
export function commandLine() {
  const folder = scratchFolder();
  afterAll(() => folder.remove());
  const cliolab = (line) =>
    spawnSync(join(root, manifest.bin.cliolab), line.split(" "), {
      cwd: folder.path,
      encoding: "utf8",
    });
  const json = (line) => {
    const { status, stdout, stderr } = cliolab(`${line} --json`);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const expectFailure = (line, code, message) => {
    const { status, stdout, stderr } = cliolab(line);
    expect(stderr).toContain(message);
    expect([status, stdout]).toEqual([code, ""]);
  };
  return { folder, cliolab, json, expectFailure };
}
