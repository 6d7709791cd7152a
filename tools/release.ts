import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };

export const root = resolve(import.meta.dirname, "..");

/** Each release's files, with their SHA-256. It is `v/releases.json` on a site. */
export type Releases = Record<string, Record<string, string>>;

/** All that an embed's behaviour depends on. */
const SOURCES = [
  "web/{charts,embed,state,widgets}/**",
  "wasm/src/**",
  "data/studies/*",
  "dist/engine/*.wasm",
  "dist/data/*",
  "package-lock.json",
  "vite.config.ts",
];

export function sha256(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function checksums(folder: string, patterns: string[]): Record<string, string> {
  const files = globSync(patterns, { cwd: folder })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();
  return Object.fromEntries(files.map((file) => [file, sha256(readFileSync(join(folder, file)))]));
}

/** Named by its content, so that no change reaches an embed because a version was not raised. */
export function releaseName(): string {
  return `${manifest.version}-${sha256(JSON.stringify(checksums(root, SOURCES))).slice(0, 8)}`;
}
