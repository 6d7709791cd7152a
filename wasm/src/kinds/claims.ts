/** A source's printed figures beside the lab's. `docs/ledger.md` explains them. */

/** Keys into a result. An item of a list goes by its `name` or its position from 0. */
export type ResultPath = (string | number)[];

export interface Claim {
  /** Such as "57.3%". Its digits say how closely it must be met. */
  printed: string;
  /** If the source gives only a bound. */
  bound?: "above" | "below";
  /** The request that computes it. By default, the study's `run`. */
  analysis?: string;
  options?: object;
  changes?: object;
  at?: ResultPath;
  with?: Record<string, ResultPath>;
  /** Of `x`, which is the number `at`, and the names in `with`. */
  formula?: string;
  /** If the printed figure is the share of so many trials. */
  trials?: number;
  /** Otherwise, a formula for the standard error. */
  error?: string;
  omitted_inputs?: boolean;
  other_data?: boolean;
  /** The figure that shows it. */
  figure?: string;
  note?: string;
}

export type ClaimVerdict =
  | "reproduced"
  | "within sampling error"
  | "needs inputs the paper omits"
  | "does not follow"
  | "other data";

/** Numbers are in the unit of the printed figure: 57.3 for "57.3%". */
export interface JudgedClaim {
  claim: string;
  published: number;
  /** Null if the source gives no way to compute it. */
  computed: number | null;
  /** Null while its result is still to come. */
  verdict: ClaimVerdict | null;
  printed: string;
  decimals: number;
  bound: "above" | "below" | null;
  error: number | null;
  note: string;
  changes: object;
  figure: string | null;
}

/** `claims` */
export interface Ledger {
  study: { name: string; title: string; revision: number; preset: string; engine: string };
  /** What must be run on the study, and given back as `results`. */
  requests: { analysis: string; options?: object; changes?: object }[];
  claims: JudgedClaim[];
  left_out: { what: string; why: string }[];
}
