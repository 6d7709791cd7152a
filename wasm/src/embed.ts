/** The types of `cliolab/elements`. `docs/embedding.md` explains them. */
import type { Study } from "./analyses.js";

export type ControlMode = "shown" | "locked" | "hidden";
export type ControlValue = string | number | string[];

export interface Guess {
  question: string;
  /** Without them, the guess is a number. */
  choices?: string[];
  unit?: string;
  /** Shown with the result. */
  explanation?: string;
}

export interface Step {
  text: string;
  /** They are hidden before this step. */
  controls?: string[];
}

/** Where a study stands. */
export interface Values {
  preset: string;
  /** A merge patch on the study. */
  changes: object;
  /** What the figures show, such as a slider's position. It does not alter the study. */
  view: Record<string, string | number>;
}

export interface EmbedConfig extends Partial<Values> {
  figure: string;
  /** A built-in study's name, or a whole study. By default, that of the figure's room. */
  study?: string | Study;
  /** What it was made with. The widget says so if one of them differs. */
  revision?: number;
  data?: string;
  engine?: string;
  title?: string;
  prompt?: string;
  theme?: "auto" | "light" | "dark";
  /** In pixels. By default it fits its content. */
  height?: number;
  /** By label. A figure's own are shown by default, and the study's others hidden. */
  controls?: Record<string, ControlMode>;
  guess?: Guess;
  steps?: Step[];
}

export interface EmbedResult {
  reading: string;
  table: { columns: string[]; rows: (string | number | null)[][] };
  /** Says whose the data are, or that they are simulated. */
  credit: string;
}

export interface EmbedState extends Values {
  /** Those that have a value, by label. */
  controls: Record<string, ControlValue>;
  guess: string | number | null;
  /** From 1. */
  step: number;
  /** Whether the guess is made, the last step reached and a result shown. */
  complete: boolean;
  /** Null while it is being computed. */
  result: EmbedResult | null;
}

export interface EmbedChange extends Partial<Omit<EmbedState, "complete" | "result">> {
  /** Whether `changes` and `view` take the place of those that there are. By default they are merged in. */
  replace?: boolean;
}

export type EmbedEventName = "ready" | "change" | "result" | "guess" | "step" | "complete";

/** `<cliolab-embed>`. Its methods start it if need be, and reject with the place and the cause. */
export interface EmbedElement extends HTMLElement {
  config: EmbedConfig;
  /** As of the last event. Nothing until it is ready. */
  readonly state: EmbedState | undefined;
  get(): Promise<EmbedState>;
  set(change: EmbedChange): Promise<EmbedState>;
  /** Back to the starting values. A guess that was made stands. */
  reset(): Promise<EmbedState>;
}

type EmbedEvents = Record<`cliolab-${EmbedEventName}`, CustomEvent<EmbedState>>;

declare global {
  interface HTMLElementTagNameMap {
    "cliolab-embed": EmbedElement;
  }
  interface GlobalEventHandlersEventMap extends EmbedEvents {
    "cliolab-error": CustomEvent<{ message: string }>;
  }
}
