import type { Changes, Kind, Study } from "../../wasm/src/analyses.js";
import type { Values } from "../../wasm/src/embed.js";

export type StudyChanges<Of extends Kind> = Changes<Study<Of>>;

/** Everything that a reader can change. */
export interface Settings extends Values {
  /** A built-in study's name or a study of the reader's, if not the one that the session began with. */
  study?: string | Study;
}

export const DEFAULT_SETTINGS: Settings = { preset: "default", changes: {}, view: {} };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** One set of changes that does the first and then the second. `undefined` takes a change back. */
export function combine(first: object, second: object): object {
  const merge = (earlier: unknown, later: unknown): unknown => {
    if (!isObject(earlier) || !isObject(later)) return later;
    const merged = new Map(Object.entries(earlier));
    for (const [key, value] of Object.entries(later)) {
      if (value === undefined) merged.delete(key);
      else merged.set(key, merge(merged.get(key), value));
    }
    return Object.fromEntries(merged);
  };
  return merge(first, second) as object;
}

/** The merge patch that makes one object into another. */
export function difference(before: object, after: object): object {
  const earlier = new Map<string, unknown>(Object.entries(before));
  const later = new Map<string, unknown>(Object.entries(after));
  const keys = new Set([...earlier.keys(), ...later.keys()]);
  return Object.fromEntries(
    [...keys].flatMap((key): [string, unknown][] => {
      const [was, is] = [earlier.get(key), later.get(key)];
      if (JSON.stringify(was) === JSON.stringify(is)) return [];
      if (!isObject(was) || !isObject(is)) return [[key, is ?? null]];
      const within = difference(was, is);
      return Object.keys(within).length > 0 ? [[key, within]] : [];
    }),
  );
}
