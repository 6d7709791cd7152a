import type { Study } from "../../wasm/src/analyses.js";
import { STUDIES } from "../state/all-studies.js";
import { loadedStudies } from "../state/studies.js";

for (const [name, study] of Object.entries(STUDIES)) loadedStudies.set(name, study as Study);
