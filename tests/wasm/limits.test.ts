import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInStudies, createLab } from "cliolab";
import { afterAll, expect, test } from "vitest";
import { manifest } from "../support/cli.ts";
import { asCsv, root, scratchFolder } from "../support/data.ts";

const studies = builtInStudies();
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const changed = (name, changes) => ["run", { study: studies[name], changes }];
const equation = (formula) => changed("town-walls", { variables: { sacked: { formula } } });
const text = (content) => ["parse", { options: { name: "study.json", text: content } }];
const table = (kind, header, count, row) => {
  const rows = [header, ...many(count, row)].map((cells, i) => ({ line: i + 1, cells }));
  return ["table", { options: { kind, sheets: [{ name: "table", rows }] } }];
};

/** The limit as the manual writes it, and a request past it. */
const PAST_LIMITS = [
  ["4,000", () => equation("1+".repeat(500_000))],
  ["100", () => equation(`${"(".repeat(1900)}1${")".repeat(1900)}`)],
  ["100", () => equation(`${"-".repeat(3900)}1`)],
  ["64", () => text("[".repeat(1_000_000))],
  ["1,000", () => text(JSON.stringify(Object.fromEntries(many(100_000, (i) => [i, 0]))))],
  ["32,000,000", () => text(" ".repeat(32_000_001))],
  ["100,000,000", () => changed("laws-of-combat", { runs: 1e8 + 1 })],
  ["100,000,000", () => changed("pottery-styles", { runs: 1e12 })],
  ["10,000,000", () => changed("partition-of-africa", { draws: 1e9 })],
  ["1,000,000", () => changed("second-punic-war", { draws: 1e9 })],
  ["1,000,000", () => changed("town-walls", { samples: 1e9 })],
  [
    "50,000",
    () => changed("war-as-network", { data: { use: "simulation", simulation: { battles: 1e7 } } }),
  ],
  [
    "20,000",
    () =>
      table("combat", ["year", "R0", "Rc", "B0", "Bc"], 20_001, () => [
        "1700",
        "90",
        "9",
        "80",
        "8",
      ]),
  ],
  [
    "2,000",
    () => [
      "game",
      { options: { weights: many(2001, () => 1), game: { rule: "vote", share: 0.5 } } },
    ],
  ],
  [
    "2,000",
    () => ["dag", { options: { text: many(100_000, (i) => `a${i} -> a${i + 1}`).join("\n") } }],
  ],
  [
    "50,000",
    () => [
      "dag",
      {
        options: {
          text: `{${many(900, (i) => `a${i}`).join(" ")}} -> {${many(900, (i) => `b${i}`).join(" ")}}`,
        },
      },
    ],
  ],
  ["32", () => ["dag", { options: { text: `dag ${"{".repeat(1_000_000)}` } }]],
];

test.each(PAST_LIMITS)(
  "past a limit of %s, the engine refuses within 150 MB",
  async (limit, make) => {
    const lab = createLab({ workers: 1 });
    const [analysis, request] = make();
    // A deadline against hanging, far above what a refusal takes.
    const outcome = await lab
      .analyse(analysis, request, { signal: AbortSignal.timeout(20_000) })
      .then(
        ({ fault }) => fault,
        (error) => error,
      );
    expect(outcome.message).toMatch(new RegExp(`\\b${limit}\\b`));
    expect(readFileSync(join(root, "docs/limits.md"), "utf8")).toContain(
      limit.replace("32,000,000", "32 MB"),
    );
    expect(Math.max(...(await lab.heapSizes()))).toBeLessThan(150e6);
    lab.close();
  },
);

const folder = scratchFolder();
afterAll(folder.remove);

test.each([
  ["10 MB", () => "/dev/zero"],
  [
    "200,000 rows",
    () => folder.write("long.csv", asCsv(many(200_001, () => [1700, 90, 9, 80, 8]))),
  ],
])("a file past %s is refused under a cap on memory", (limit, make) => {
  const words = ["--max-old-space-size=200", join(root, manifest.bin.cliolab), "abc", make()];
  const { status, stderr } = spawnSync("node", words, { encoding: "utf8", timeout: 30_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining(limit)]);
});
