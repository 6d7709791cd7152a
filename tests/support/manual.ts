import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./data.ts";

/** A block of code in this language on a page of the manual, by default the first. */
export function exampleIn(page, language, index = 0) {
  const manual = readFileSync(join(root, "docs", page), "utf8");
  return [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))][index][1];
}
