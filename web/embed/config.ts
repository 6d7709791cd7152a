import type { Study } from "../../wasm/src/analyses.js";
import type { EmbedChange, EmbedConfig } from "../../wasm/src/embed.js";
import { LabError } from "../../wasm/src/errors.js";
import { isObject } from "../state/settings.js";
import { loadStudy } from "../state/studies.js";
import { CATALOGUE, kindOfFigure } from "./catalogue.js";

/** Checks what an embed adds to a study. The engine checks the study and the changes to it. */

export const MOST_STEPS = 20;
export const MOST_CHOICES = 10;
export const MOST_CHARACTERS = 2000;
export const HEIGHTS = { least: 200, most: 5000 };
const MOST_CONTROLS = 200;

type Check = (value: unknown, place: string) => void;

function expecting(what: string, holds: (value: unknown) => boolean): Check {
  return (value, place) => {
    if (!holds(value)) throw LabError.at(place, `Expected ${what}.`);
  };
}

const anyObject = expecting("an object in braces", isObject);
const number = expecting("a number", Number.isFinite);
const isText = (value: unknown): boolean =>
  typeof value === "string" && value.length <= MOST_CHARACTERS;
const text = expecting(`text of up to ${String(MOST_CHARACTERS)} characters`, isText);
const plain = expecting("text or a number", (value) => isText(value) || Number.isFinite(value));

function oneOf(...names: string[]): Check {
  return expecting(`one of ${names.join(", ")}`, (value) => names.includes(value as string));
}

function listOf(check: Check, most: number): Check {
  const isList = (value: unknown): boolean => Array.isArray(value) && value.length <= most;
  return (value, place) => {
    expecting(`a list of up to ${String(most)}`, isList)(value, place);
    for (const [index, item] of (value as unknown[]).entries()) {
      check(item, `${place}[${String(index)}]`);
    }
  };
}

function mapOf(check: Check): Check {
  return (value, place) => {
    anyObject(value, place);
    for (const [key, item] of Object.entries(value as object)) check(item, `${place}.${key}`);
  };
}

function record(checks: Record<string, Check>, required?: string): Check {
  return (value, place) => {
    anyObject(value, place);
    const given = Object.entries(value as object).filter(([, item]) => item !== undefined);
    const within = (key: string): string => (place ? `${place}.${key}` : key);
    for (const [key, item] of given) {
      const check = Object.hasOwn(checks, key) ? checks[key] : undefined;
      if (check) check(item, within(key));
      else throw LabError.at(within(key), `Expected one of ${Object.keys(checks).join(", ")}.`);
    }
    if (required && !given.some(([key]) => key === required)) {
      throw LabError.at(within(required), "This is missing.");
    }
  };
}

const VALUES = { preset: text, changes: anyObject, view: mapOf(plain) };

const checkShape = record(
  {
    figure: text,
    study: expecting("a study or its name", (value) => isText(value) || isObject(value)),
    ...VALUES,
    revision: number,
    data: text,
    engine: text,
    title: text,
    prompt: text,
    theme: oneOf("auto", "light", "dark"),
    height: expecting(
      `a number from ${String(HEIGHTS.least)} to ${String(HEIGHTS.most)}`,
      (value) => typeof value === "number" && value >= HEIGHTS.least && value <= HEIGHTS.most,
    ),
    controls: mapOf(oneOf("shown", "locked", "hidden")),
    guess: record(
      { question: text, choices: listOf(text, MOST_CHOICES), unit: text, explanation: text },
      "question",
    ),
    steps: listOf(record({ text, controls: listOf(text, MOST_CONTROLS) }, "text"), MOST_STEPS),
  },
  "figure",
);

/** Gives the study that the embed opens. */
export async function checkConfig(config: EmbedConfig): Promise<Study> {
  checkShape(config, "");
  const kind = kindOfFigure(config.figure);
  if (!kind) throw LabError.at("figure", `There is no figure “${config.figure}”.`);
  const named = config.study ?? CATALOGUE[kind].study;
  const study = typeof named === "string" ? await loadStudy(named) : named;
  if (study.kind === kind) return study;
  throw LabError.at("study", `This figure needs a study of the kind “${kind}”.`);
}

export const checkChange: (change: EmbedChange, place: string) => void = record({
  ...VALUES,
  replace: expecting("true or false", (value) => typeof value === "boolean"),
  controls: anyObject,
  guess: expecting(
    "text, a number or null",
    (value) => value === null || isText(value) || Number.isFinite(value),
  ),
  step: expecting("a whole number", Number.isInteger),
});
