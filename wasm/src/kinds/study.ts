/** What all kinds of study share. `docs/studies.md` explains it. */
import type { Claim } from "./claims.js";

/** A plain value, or one that carries its source. */
export type Sourced<T> = T | { value: T; source?: string; note?: string };
export type Formula = Sourced<string | number>;
export type Interval = [low: number, high: number];

export interface StudyDocument<Kind extends string> {
  format: number;
  kind: Kind;
  name?: string;
  revision?: number;
  title?: string;
  sources?: { citation: string; url?: string }[];
  presets?: Record<string, { title?: string; changes: object }>;
  /** The figures that a source printed, by title. */
  claims?: Record<string, Claim>;
  /** What of the source the study leaves out, and why. */
  left_out?: Record<string, string>;
}

/** What every result of a study begins with. */
export interface StudyHeading<Data = object> {
  study: { name: string; title: string; revision: number; preset: string; engine: string };
  data: Data & { name: string; hash: string; credit: string };
  notes: string[];
}

export interface Histogram {
  low: number;
  high: number;
  shares: number[];
}

/** What many draws of one quantity come to. */
export interface Spread {
  mean: number;
  sd: number;
  median: number;
  /** The central 95%. */
  interval: Interval;
}

export function valueOf<T extends string | number | boolean>(field: Sourced<T>): T {
  return typeof field === "object" ? field.value : field;
}
