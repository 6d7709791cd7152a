import navy from "../../data/studies/germanys-navy.json" with { type: "json" };
import combat from "../../data/studies/laws-of-combat.json" with { type: "json" };
import africa from "../../data/studies/partition-of-africa.json" with { type: "json" };
import pottery from "../../data/studies/pottery-styles.json" with { type: "json" };
import punic from "../../data/studies/second-punic-war.json" with { type: "json" };
import surprise from "../../data/studies/surprise-and-victory.json" with { type: "json" };
import walls from "../../data/studies/town-walls.json" with { type: "json" };
import war from "../../data/studies/war-as-network.json" with { type: "json" };
import type { BuiltInStudies } from "../../wasm/src/built-in.js";

export const STUDIES = {
  "laws-of-combat": combat,
  "partition-of-africa": africa,
  "second-punic-war": punic,
  "germanys-navy": navy,
  "town-walls": walls,
  "surprise-and-victory": surprise,
  "war-as-network": war,
  "pottery-styles": pottery,
} satisfies Record<keyof BuiltInStudies, unknown>;
