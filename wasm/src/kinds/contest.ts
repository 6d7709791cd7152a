/** Studies of kind `contest`, and what their analyses give. `docs/contest.md` explains them. */
import type { EntityTable } from "./allocation.js";
import type { CausalStudy } from "./causal.js";
import type { Formula, Interval, Sourced, Spread, StudyDocument, StudyHeading } from "./study.js";

/** A weighted mean of formulas over a table's columns. */
export interface ContestIndex {
  table: EntityTable;
  /** Without a formula, a factor is the column of its name. Weights are scaled to add up to 1. */
  factors: Record<string, { title?: string; formula?: Formula; weight: Sourced<number> }>;
  /** A standard deviation as a share of the index, in place of the doubt of the table's cells. */
  doubt?: Sourced<number>;
  note?: string;
}

export interface ContestSide {
  faction: string;
  commander: string;
}

export interface Pairing {
  title?: string;
  attacker: ContestSide;
  defender: ContestSide;
  /** The faction that won, if the battle took place. */
  winner?: string;
  note?: string;
}

export interface BattleWeights {
  resource_weight: Sourced<number>;
  commander_weight: Sourced<number>;
}

export interface ContestStudy extends StudyDocument<"contest"> {
  factions: ContestIndex;
  commanders: ContestIndex & {
    /** A trait of at least this is a strength (9), and of at most that a weakness (7). */
    strength?: Sourced<number>;
    weakness?: Sourced<number>;
    /** Of the traits and `skill`. */
    support?: Formula;
    /** Commanders whose traits no source gives, with the reason for each. */
    assumed?: Record<string, string>;
  };
  /** The attacker's chance, from the weights, and attacker_ and defender_ power and skill. */
  rule: BattleWeights & { formula: Formula };
  battles?: Record<string, Pairing>;
  /** The battle that the scenarios and surfaces vary. */
  pairing: Pairing;
  scenarios?: Record<string, BattleWeights>;
  comparison?: { first: string; second: string };
  war?: {
    /** The model's formulas can use the rule's names, which stand for these sides. */
    sides: Pairing;
    /** Its target is binary. */
    model: Omit<CausalStudy, keyof StudyDocument<"causal">>;
    /** The coefficients that `flip` varies. */
    links?: string[];
    /** The same intervention as a merge patch on this study, to see what the rule makes of it. */
    plain?: object;
  };
  draws?: Sourced<number>;
  /** How many of the draws are fought out. By default, all. */
  trials?: Sourced<number>;
  seed?: Sourced<number>;
}

export interface WeightedFactor {
  name: string;
  title: string;
  weight: number;
}

export interface ContestHeading extends StudyHeading<{ simulated: boolean }> {
  power_factors: WeightedFactor[];
  skill_factors: WeightedFactor[];
  traits: string[];
  draws: number;
  trials: number;
  seed: number;
}

export interface ContestDescription extends ContestHeading {
  document: ContestStudy;
  factions: string[];
  commanders: string[];
}

export interface FactionResult {
  /** At the central values. */
  power: number;
  sd: number;
  interval: Interval;
  /** The share of the draws in which it is the strongest. */
  leads: number;
  /** What each factor adds. */
  parts: number[];
  /** With the option `samples`: its power in each draw. */
  samples?: number[];
}

export interface CommanderResult {
  skill: number;
  support: number | null;
  traits: number[];
  strengths: string[];
  weaknesses: string[];
  assumption: string | null;
}

/** All is said of the attacker. */
export interface FoughtBattle {
  title: string;
  attacker: ContestSide;
  defender: ContestSide;
  winner: string | null;
  power_ratio: number;
  skill_ratio: number;
  /** The long-run rate of winning. */
  chance: number;
  /** Of the chance, over 95% of the draws. */
  interval: Interval;
  /** The long-run rate of the same side, when it is named as defender. */
  as_defender: number;
  wins: number;
  /** The standard error of a rate from this many trials. */
  error: number;
  running: [trials: number, share: number][];
}

/** The attacker's chance on a grid, in a row for each value of `commanders`. */
export interface Surface {
  resources: number[];
  commanders: number[];
  chances: number[];
}

export interface CheckedClaim {
  title: string;
  printed: string;
  percent: boolean;
  decimals: number;
  recomputed: number;
  error: number | null;
  verdict: "follows" | "within sampling error" | "does not follow";
  note: string;
}

/** `run` */
export interface ContestResult extends ContestHeading {
  factions: Record<string, FactionResult>;
  commanders: Record<string, CommanderResult>;
  battles: Record<string, FoughtBattle>;
  pairing: FoughtBattle;
  scenarios: Record<string, { resource_weight: number; commander_weight: number; chance: number }>;
  /** Over the rule's two weights, and over the attacker's multiples of the defender. */
  surfaces: { weights: Surface; ratios: Surface };
  /** A gap is the second's excess, as a share of the first. */
  comparison: {
    first: string;
    second: string;
    skill_gap: number | null;
    support_gap: number | null;
  } | null;
  claims: CheckedClaim[];
}

export interface WarStep {
  name: string;
  title: string;
  unit: string;
  binary: boolean;
  fact: Spread;
  counterfactual: Spread;
}

/** `war`: the chance that the target is 1. */
export interface WarResult extends ContestHeading {
  question: string;
  caveat: string;
  /** Under the intervention, given all the facts. */
  chance: number;
  error: number;
  effective_samples: number | null;
  /** In wars like it, with the same facts but for the outcome: as they were, and intervened on. */
  unknowing: { fact: number; counterfactual: number };
  /** The rule's chance for the attacker, without and with the `plain` changes. */
  plain: { before: number; after: number } | null;
  steps: WarStep[];
  assumptions: string[];
}

export interface FlipCurve {
  /** The multiple at which the chance passes one half, or null if none on the curve does. */
  flips_at: number | null;
  /** It leaves out multiples that make the facts impossible or an equation undefined. */
  curve: [multiple: number, chance: number][];
}

/** `flip`: the chance as each link, and then all together, is made weaker and stronger. */
export interface FlipResult extends ContestHeading {
  caveat: string;
  links: (FlipCurve & { name: string; title: string; value: number })[];
  together: FlipCurve;
}
