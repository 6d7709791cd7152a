#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { LabError } from "../errors.js";
import { createLab } from "../node.js";
import { Arguments, UsageError } from "./arguments.js";
import { abc } from "./commands/abc.js";
import { allocate } from "./commands/allocate.js";
import { dag } from "./commands/dag.js";
import { game } from "./commands/game.js";
import { graph } from "./commands/graph.js";
import { importTables } from "./commands/import.js";
import { mine } from "./commands/mine.js";
import { replicateClaims } from "./commands/replicate.js";
import { run } from "./commands/run.js";
import { serve } from "./commands/serve.js";
import { TABLE_HELP } from "./tables.js";

const COMMANDS = [run, replicateClaims, importTables, abc, allocate, graph, mine, game, dag, serve];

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
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (name === "help" || words.includes("--help") || words.includes("-h")) {
    return [
      "Usage:",
      ...(command ? [command] : COMMANDS).map(({ help }) => help),
      ...(!command || command.texts.includes("role") ? [TABLE_HELP] : []),
      COMMON_HELP,
    ].join("\n\n");
  }
  if (!command) {
    const names = COMMANDS.map((candidate) => candidate.name).join(", ");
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
