#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { LabError } from "../errors.js";
import { createLab } from "../node-lab.js";
import { Arguments, UsageError } from "./arguments.js";
import type { Command } from "./command.js";

/** Loading them all would take longer than most jobs do. */
const COMMANDS = new Map<string, () => Promise<Command>>(
  Object.entries({
    run: async () => (await import("./commands/run.js")).run,
    replicate: async () => (await import("./commands/replicate.js")).replicateClaims,
    import: async () => (await import("./commands/import.js")).importTables,
    abc: async () => (await import("./commands/abc.js")).abc,
    allocate: async () => (await import("./commands/allocate.js")).allocate,
    graph: async () => (await import("./commands/graph.js")).graph,
    mine: async () => (await import("./commands/mine.js")).mine,
    game: async () => (await import("./commands/game.js")).game,
    dag: async () => (await import("./commands/dag.js")).dag,
    serve: async () => (await import("./commands/serve.js")).serve,
  }),
);

const COMMON_HELP = `Every command:
  --json                      Print the result as JSON.
  --workers N                 By default, one for each processor, up to 8.
  --help, --version`;

function version(): string {
  const manifest = readFileSync(new URL("../../../package.json", import.meta.url), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main(words: string[]): Promise<string> {
  if (words.includes("--version")) return version();
  const [name = "help", ...rest] = words;
  const command = await COMMANDS.get(name)?.();
  if (name === "help" || words.includes("--help") || words.includes("-h")) {
    const { TABLE_HELP } = await import("./tables.js");
    const all = command
      ? [command]
      : await Promise.all([...COMMANDS.values()].map((load) => load()));
    return [
      "Usage:",
      ...all.map(({ help }) => help),
      ...(!command || command.texts.includes("role") ? [TABLE_HELP] : []),
      COMMON_HELP,
    ].join("\n\n");
  }
  if (!command) {
    const names = [...COMMANDS.keys()].join(", ");
    throw new UsageError(`There is no command “${name}”. Begin with one of ${names}.`);
  }
  const args = new Arguments(rest, command);
  const lab = createLab({ workers: args.number("workers") });
  const {
    json,
    text,
    notes = [],
  } = await command.run(args, lab).finally(() => {
    lab.close();
  });
  if (text && !args.flag("json")) return text();
  for (const note of notes) console.error(`Note: ${note}`);
  return JSON.stringify(json, null, 2);
}

try {
  console.log(await main(process.argv.slice(2)));
} catch (error) {
  console.error(`cliolab: ${LabError.from(error).message}`);
  if (error instanceof UsageError) console.error("See cliolab --help.");
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
