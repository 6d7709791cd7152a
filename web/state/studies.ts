import { STUDIES } from "#studies";
import type { Kind, Study } from "../../wasm/src/analyses.js";
import type { BuiltInStudies } from "../../wasm/src/built-in.js";
import { LabError } from "../../wasm/src/errors.js";

export type StudyName = keyof BuiltInStudies;

const FILES = new Map(
  Object.entries(import.meta.glob<Study>("../../data/studies/*.json", { import: "default" })).map(
    ([path, load]) => [path.replace(/.*\/|\.json$/g, ""), load],
  ),
);

/** The site's pages bring all with them, and an embed fetches only its own. */
export const loadedStudies = new Map(
  Object.entries(STUDIES as Record<string, unknown>) as [string, Study][],
);

export function builtInStudy(name: string): Study {
  const study = loadedStudies.get(name);
  if (study) return study;
  throw LabError.at("study", `“${name}” is not one of ${[...FILES.keys()].join(", ")}.`);
}

export async function loadStudy(name: string): Promise<Study> {
  const load = loadedStudies.has(name) ? undefined : FILES.get(name);
  if (load) loadedStudies.set(name, await load());
  return builtInStudy(name);
}

/** The built-in study of that name, if it is of the same kind as this one. */
export function siblingStudy<Of extends Kind>(
  { kind }: Study<Of>,
  name: string,
): Study<Of> | undefined {
  const study = loadedStudies.get(name);
  return study?.kind === kind ? study : undefined;
}
