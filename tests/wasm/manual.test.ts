import { createLab, readSheets } from "cliolab";
import { spawnSync } from "node:child_process";
import { globSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { manifest } from "../support/cli.ts";
import { asCsv, hasRealData, madeUpBattles, root, scratchFolder } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";
import { workbook } from "../support/workbook.ts";

/** Those of the other pages take a minute, and are among the full checks. */
const PAGES = process.env.CLIOLAB_FULL ? ["README.md", "docs/*.md"] : ["README.md"];
/** They wait, or ask Wikipedia, and have tests of their own. */
const TESTED_ELSEWHERE = /^cliolab (serve|mine)/;

// All made up.
const POWERS = ["name,ships,gold,share", "A,9,4,40", "B,5,6,30", "C,3,3,20", "D,1,2,10"];
const WAR = [
  "battle,date,side 1,side 2,winner",
  ...[1, 2, 3, 4].map((i) => `Ford ${i},130${i}-05-01,North,South,North`),
];
const cells = (lines) => lines.map((line) => line.split(","));
const FILES = {
  "battles.csv": asCsv(madeUpBattles()),
  "powers.csv": POWERS.join("\n"),
  "powers.xlsx": workbook({ Powers: cells(POWERS) }),
  "battles.xlsx": workbook({ Battles: cells(WAR) }),
  "diagram.txt": "dag { X [exposure] Y [outcome] X -> Y X <- Z -> Y }",
};
const OWN_FILES = {
  "docs/abc.md": {
    "study.json": readFileSync(join(root, "data/templates/abc.json")),
    "digs.csv": "site,area,finds\nA,1,4\nB,2,5\nC,3,9\nD,2,3",
  },
  "docs/tables.md": {
    "powers.xlsx": workbook({
      Powers: cells(POWERS.map((line) => line.replace("share", "Territory"))),
    }),
    "battles.csv": WAR.join("\n"),
    "participants.csv": "battle,name,side,kind\nFord 1,The duke,North,commander",
  },
};

function folderWith(files) {
  const folder = scratchFolder();
  afterAll(folder.remove);
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  symlinkSync(join(root, manifest.bin.cliolab), join(folder.path, "cliolab"));
  return folder;
}

for (const page of globSync(PAGES, { cwd: root })) {
  const blocks = readFileSync(join(root, page), "utf8").match(/```sh\n.*?```/gs) ?? [];
  const lines = blocks.join("\n").match(/(?<=^(npx )?)cliolab .*/gm) ?? [];
  const { path: cwd } = folderWith({ ...FILES, ...OWN_FILES[page] });
  for (const line of lines.filter((each) => !TESTED_ELSEWHERE.test(each))) {
    test.skipIf(!hasRealData)(`${page}: ${line}`, () => {
      const { status, stderr } = spawnSync(`./${line}`, {
        cwd,
        shell: true,
        encoding: "utf8",
        maxBuffer: 1e8,
      });
      expect(status, stderr).toBe(0);
    });
  }
}

const { path: cwd } = folderWith({ "graph.json": exampleIn("battle-graphs.md", "json") });

test("the manual's battle graph is read", () => {
  const { status, stderr } = spawnSync("./cliolab", ["graph", "graph.json"], {
    cwd,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
});

test("the manual's script reads a workbook", async () => {
  const lab = createLab({ workers: 1 });
  const script = `return async () => { ${exampleIn("tables.md", "js")} return study; }`;
  const run = new Function("readSheets", "lab", "bytes", script)(
    readSheets,
    lab,
    FILES["powers.xlsx"],
  );
  expect(await run()).toMatchObject({ kind: "allocation", outcome: "share" });
  lab.close();
});
