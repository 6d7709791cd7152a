import type { Request, Study } from "./analyses.js";
import type { JobOptions } from "./job.js";
import type { Ledger } from "./kinds/claims.js";
import type { Lab } from "./lab.js";

/** The built-in studies that rerun a source. */
export const REPLICATIONS = [
  "laws-of-combat",
  "partition-of-africa",
  "second-punic-war",
  "war-as-network",
] as const;

/** Computes all of a study's claims, under its preset `published` if it has one. */
export async function replicate(
  lab: Lab,
  study: Study,
  { signal, onProgress, onPartial }: JobOptions<Ledger> = {},
): Promise<Ledger> {
  const asked = { study, preset: study.presets?.published ? "published" : "default" };
  let ledger = await lab.analyse("claims", asked, { signal });
  const results: object[] = [];
  for (const { analysis, ...further } of ledger.requests) {
    onPartial?.(ledger);
    const report = (done: number): void =>
      onProgress?.((results.length + done) / ledger.requests.length);
    const request = { ...asked, ...further } as Request<"run">;
    results.push(await lab.analyse(analysis as "run", request, { signal, onProgress: report }));
    ledger = await lab.analyse("claims", { ...asked, options: { results } }, { signal });
  }
  return ledger;
}
