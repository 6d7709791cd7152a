/** The package's main entry, as a browser gets it. */
import type { BuiltInStudies } from "../../../wasm/src/built-in.js";
import { STUDIES } from "../../state/all-studies.js";

export { LabError } from "../../../wasm/src/errors.js";
export { createLab } from "../../state/engine.js";

export function builtInStudies(): BuiltInStudies {
  return structuredClone(STUDIES) as unknown as BuiltInStudies;
}
