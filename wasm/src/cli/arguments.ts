import { parseArgs } from "node:util";

export class UsageError extends Error {}

/** What a command takes, besides --workers, --json and --help. */
export interface Syntax {
  name: string;
  /** What its one operand is, if it has one. */
  operand?: string;
  /** Whether further operands may follow it. */
  takesMore?: boolean;
  texts: string[];
  flags?: string[];
}

/** Ranges are the engine's to check. */
export function toNumber(option: string, text: string, kind = "a number"): number {
  const number = Number(/^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text);
  if (text.trim() !== "" && Number.isFinite(number)) return number;
  throw new UsageError(`--${option} takes ${kind}, not “${text}”.`);
}

function split(args: string[], { texts, flags = [] }: Syntax) {
  const options = Object.fromEntries<{ type: "string" | "boolean"; multiple?: boolean }>([
    ...[...texts, "workers"].map((name) => [name, { type: "string", multiple: true }] as const),
    ...[...flags, "json"].map((name) => [name, { type: "boolean" }] as const),
  ]);
  try {
    return parseArgs({ args, allowPositionals: true, options });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify.*/s, "."));
  }
}

/** What follows a command's name. */
export class Arguments {
  readonly operand: string;
  readonly more: string[];
  readonly #values: Record<string, unknown>;

  constructor(args: string[], syntax: Syntax) {
    const { values, positionals } = split(args, syntax);
    this.more = syntax.takesMore ? positionals.splice(syntax.operand ? 1 : 0) : [];
    if (positionals.length !== (syntax.operand ? 1 : 0)) {
      throw new UsageError(
        `${syntax.name} takes ${syntax.operand ? `one ${syntax.operand}` : "only options"}.`,
      );
    }
    this.operand = positionals[0] ?? "";
    this.#values = values;
  }

  flag(name: string): boolean {
    return this.#values[name] === true;
  }

  /** Every use of an option. */
  texts(name: string): string[] {
    return (this.#values[name] as string[] | undefined) ?? [];
  }

  text(name: string): string | undefined {
    return this.texts(name).at(-1);
  }

  number(name: string, kind?: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : toNumber(name, text, kind);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
    throw new UsageError(`--${name} takes one of ${choices.join(", ")}, not “${text}”.`);
  }
}
