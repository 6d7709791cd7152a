import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Dataset, Study } from "./analyses.js";

export interface BuiltInStudies {
  "laws-of-combat": Study<"combat">;
  "partition-of-africa": Study<"allocation">;
  "second-punic-war": Study<"contest">;
  "germanys-navy": Study<"causal">;
  "town-walls": Study<"causal">;
  "surprise-and-victory": Study<"causal">;
  "war-as-network": Study<"network">;
  "pottery-styles": Study<"abc">;
}

function filesIn(path: string): [name: string, file: URL][] {
  const folder = new URL(path, import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file) => [file.replace(/\.json$/, ""), new URL(file, folder)]);
}

function readFolder<T>(path: string): Record<string, T> {
  return Object.fromEntries(
    filesIn(path).map(([name, file]) => [name, JSON.parse(readFileSync(file, "utf8")) as T]),
  );
}

/** The case studies, by name. */
export function builtInStudies(): BuiltInStudies {
  return readFolder<Study>("../../data/studies/") as unknown as BuiltInStudies;
}

/** The public data sets that could be had when the package was built. */
export function builtInDatasets(): Record<string, Dataset> {
  return readFolder("../data/");
}

/** The same, each read when a request first names it. */
export function lazyDatasets(): Record<string, () => Promise<Dataset>> {
  return Object.fromEntries(
    filesIn("../data/").map(([name, file]) => {
      let reading: Promise<Dataset> | undefined;
      const read = async (): Promise<Dataset> =>
        JSON.parse(await readFile(file, "utf8")) as Dataset;
      return [name, () => (reading ??= read())];
    }),
  );
}

/** The countries, formations and ranks that a `Miner` must know. */
export function miningLexicon(): object {
  const file = new URL("../../data/lexicons/wikipedia.json", import.meta.url);
  return JSON.parse(readFileSync(file, "utf8")) as object;
}
