import type * as Abc from "./kinds/abc.js";
import type * as Allocation from "./kinds/allocation.js";
import type { BattleGraph, GraphImportOptions, ImportedGraph } from "./kinds/battle-graph.js";
import type * as Causal from "./kinds/causal.js";
import type { Ledger } from "./kinds/claims.js";
import type * as Combat from "./kinds/combat.js";
import type * as Contest from "./kinds/contest.js";
import type { DagOptions, DagResult } from "./kinds/dag.js";
import type { ForestOptions, ForestResult } from "./kinds/forest.js";
import type { GameOptions, GameResult } from "./kinds/game.js";
import type { MergedGraph, MergeOptions, MinedRecords, MineOptions } from "./kinds/mining.js";
import type { NetworkOptions, NetworkResult } from "./kinds/network.js";
import type { CorrectedSheet, TableOptions, TableReading } from "./kinds/table.js";
import type * as War from "./kinds/war.js";

/** A JSON merge patch (RFC 7386): objects merge, null removes, and anything else replaces. */
export type Changes<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Changes<T[Key]> | null }
    : T;

/** Each kind of study, with what `describe` gives for it. */
export interface Kinds {
  combat: { study: Combat.CombatStudy; description: Combat.CombatDescription };
  contest: { study: Contest.ContestStudy; description: Contest.ContestDescription };
  allocation: { study: Allocation.AllocationStudy; description: Allocation.AllocationDescription };
  causal: { study: Causal.CausalStudy; description: Causal.CausalDescription };
  network: { study: War.WarStudy; description: War.WarDescription };
  abc: { study: Abc.AbcStudy; description: Abc.AbcDescription };
}

export type Kind = keyof Kinds;
export type Study<Of extends Kind = Kind> = Kinds[Of]["study"];
/** What `study.schema.json` is made from. */
export type StudyFile = Kinds[Kind]["study"];
export type Description<Of extends Kind = Kind> = Kinds[Of]["description"];

/** A public data set, in its imported form. */
export type Dataset = Combat.BattleTable | Causal.CausalTable | BattleGraph;

export interface StudyRequest<Of extends Kind = Kind> {
  study: Study<Of>;
  preset?: string;
  /** Applied after the preset. */
  changes?: Changes<Study<Of>>;
}

interface Call<Name, Asked, Answer> {
  name: Name;
  request: Asked;
  result: Answer;
}

interface Sampled {
  options?: { samples?: boolean };
}

type OnCombat<Options = object> = StudyRequest<"combat"> & Options;
type OnAllocation<Options = object> = StudyRequest<"allocation"> & Options;
type OnCausal<Options = object> = StudyRequest<"causal"> & Options;
type OnWar<Options = object> = StudyRequest<"network"> & Options;

/** Every analysis. A name can mean one thing for each kind of study. */
type Calls =
  | Call<"run", OnCombat<{ options?: Combat.RunOptions }>, Combat.CombatResult>
  | Call<"describe", OnCombat, Combat.CombatDescription>
  | Call<"attrition", OnCombat<{ options: Combat.AttritionOptions }>, Combat.Attrition>
  | Call<"confusion", OnCombat<{ options?: { period?: string } }>, Combat.LawConfusion>
  | Call<"run", StudyRequest<"contest"> & Sampled, Contest.ContestResult>
  | Call<
      "import",
      { kind: "combat"; options: { sheets: CorrectedSheet[] } },
      Combat.ImportedBattles
    >
  | Call<"describe", StudyRequest<"contest">, Contest.ContestDescription>
  | Call<"war", StudyRequest<"contest">, Contest.WarResult>
  | Call<"flip", StudyRequest<"contest">, Contest.FlipResult>
  | Call<"run", OnAllocation<Sampled>, Allocation.AllocationResult>
  | Call<"describe", OnAllocation, Allocation.AllocationDescription>
  | Call<"weights", OnAllocation, Allocation.WeightComparison>
  | Call<"intervals", OnAllocation, Allocation.IntervalComparison>
  | Call<"sensitivity", OnAllocation, Allocation.Sensitivity>
  | Call<"ablation", OnAllocation, Allocation.Ablation>
  | Call<"choices", OnAllocation, Allocation.Choices>
  | Call<
      "coalitions",
      OnAllocation<{ options?: Pick<GameOptions, "order" | "interactions"> }>,
      Allocation.Coalitions
    >
  | Call<"run", OnCausal, Causal.CausalResult>
  | Call<"describe", OnCausal, Causal.CausalDescription>
  | Call<"effects", OnCausal, Causal.CausalEffects>
  | Call<"reach", OnCausal, Causal.CausalReach>
  | Call<"sensitivity", OnCausal<{ options?: Causal.SensitivityOptions }>, Causal.CausalSensitivity>
  | Call<"rivals", OnCausal, Causal.CausalRivals>
  | Call<"curve", OnCausal<{ options?: Causal.CurveOptions }>, Causal.CausalCurve>
  | Call<"sample", OnCausal<{ options: Causal.SampleOptions }>, Causal.CausalSample>
  | Call<"import", { kind: "causal"; options: Causal.CausalImportOptions }, Causal.ImportedTable>
  | Call<"run", OnWar<{ options?: War.EvaluationOptions }>, War.WarEvaluation>
  | Call<"describe", OnWar, War.WarDescription>
  | Call<"graph", OnWar, War.WarGraph>
  | Call<"ratings", OnWar<{ options?: War.RatingsOptions }>, War.WarRatings>
  | Call<"train", OnWar<{ options: { network: War.NetworkName } }>, War.WarTraining>
  | Call<"what_if", OnWar<{ options: { edit: War.WarEdit } }>, War.WarWhatIf>
  | Call<"explain", OnWar<{ options: { battle: string } }>, War.WarExplanation>
  | Call<"graphml", OnWar, { graphml: string }>
  | Call<"import", { kind: "network"; options: GraphImportOptions }, ImportedGraph>
  | Call<"mine", { kind: "network"; options: MineOptions }, MinedRecords>
  | Call<"merge", { kind: "network"; options: MergeOptions }, MergedGraph>
  | Call<"run", StudyRequest<"abc"> & { options?: { samples?: boolean } }, Abc.AbcResult>
  | Call<"describe", StudyRequest<"abc">, Abc.AbcDescription>
  | Call<"confusion", StudyRequest<"abc">, Abc.AbcConfusion>
  | Call<"import", { kind: "abc"; options: Abc.AbcImportOptions }, Abc.ImportedSeries>
  | Call<"table", { options: TableOptions }, TableReading<Study>>
  | Call<"claims", StudyRequest & { options?: { results: (object | null)[] } }, Ledger>
  | Call<"game", { options: GameOptions }, GameResult>
  | Call<"dag", { options: DagOptions }, DagResult>
  | Call<"forest", { options: ForestOptions }, ForestResult>
  | Call<"network", { options: NetworkOptions }, NetworkResult>
  // Unlike JSON.parse, it names the line of a fault and bounds size and nesting.
  | Call<"parse", { options: { name: string; text: string } }, Study>;

export type AnalysisName = Calls["name"];
type Requests = { [Name in AnalysisName]: Extract<Calls, { name: Name }>["request"] };
export type Request<Name extends AnalysisName> = Requests[Name];

type Matching<Each, Asked> =
  Each extends Call<unknown, infer Accepted, infer Answer>
    ? Asked extends Accepted
      ? Answer
      : never
    : never;

export type Result<Name extends AnalysisName, Asked> = Matching<
  Extract<Calls, { name: Name }>,
  Asked
>;
