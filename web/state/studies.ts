import navy from "../../data/studies/germanys-navy.json" with { type: "json" };
import combat from "../../data/studies/laws-of-combat.json" with { type: "json" };
import africa from "../../data/studies/partition-of-africa.json" with { type: "json" };
import pottery from "../../data/studies/pottery-styles.json" with { type: "json" };
import punic from "../../data/studies/second-punic-war.json" with { type: "json" };
import surprise from "../../data/studies/surprise-and-victory.json" with { type: "json" };
import walls from "../../data/studies/town-walls.json" with { type: "json" };
import war from "../../data/studies/war-as-network.json" with { type: "json" };
import type { Kind, Study } from "../../wasm/src/analyses.js";
import type { BuiltInStudies } from "../../wasm/src/built-in.js";
import { LabError } from "../../wasm/src/errors.js";

export type StudyName = keyof BuiltInStudies;

export const STUDIES = {
  "laws-of-combat": combat,
  "partition-of-africa": africa,
  "second-punic-war": punic,
  "germanys-navy": navy,
  "town-walls": walls,
  "surprise-and-victory": surprise,
  "war-as-network": war,
  "pottery-styles": pottery,
} satisfies Record<StudyName, unknown>;

export function builtInStudy(name: string): Study {
  if (Object.hasOwn(STUDIES, name)) return STUDIES[name as StudyName] as Study;
  throw LabError.at("study", `“${name}” is not one of ${Object.keys(STUDIES).join(", ")}.`);
}

export const builtInStudies = Object.values(STUDIES) as Study[];

/** The built-in study of that name, if it is of the same kind as this one. */
export function siblingStudy<Of extends Kind>(
  { kind }: Study<Of>,
  name: string,
): Study<Of> | undefined {
  const study = Object.hasOwn(STUDIES, name) ? builtInStudy(name) : undefined;
  return study?.kind === kind ? study : undefined;
}
