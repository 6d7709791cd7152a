import { execFile } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { sha256 } from "../../tools/release.ts";
import { serveSite } from "../support/browser.ts";
import { root, scratchFolder } from "../support/data.ts";

function siteWith(release, script, listed = { "cliolab.js": sha256(script) }) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  mkdirSync(join(folder.path, "v", release), { recursive: true });
  folder.write(`v/${release}/cliolab.js`, script);
  folder.write("v/releases.json", JSON.stringify({ [release]: listed }));
  return folder.path;
}

async function keep(published, next) {
  const server = await serveSite(published);
  onTestFinished(server.close);
  return promisify(execFile)("node", [join(root, "tools/keep-releases.ts"), server.url, next]);
}

test("each deployment keeps the releases of all before it", async () => {
  const [first, second, third] = ["a", "b", "c"].map((name) => siteWith(name, `// ${name}`));
  await keep(join(first, "nothing-yet"), first);
  await keep(first, second);
  await keep(second, third);
  for (const name of ["a", "b", "c"]) {
    expect(readFileSync(join(third, "v", name, "cliolab.js"), "utf8")).toBe(`// ${name}`);
  }
});

test.each([
  [{ "cliolab.js": "0" }, "is not what was published"],
  [{ "lost.js": "0" }, "answered 404"],
  [{ "../../index.html": "0" }, "odd path"],
])("a deployment fails rather than lose or alter a release: %o", async (listed, message) => {
  await expect(keep(siteWith("a", "", listed), siteWith("b", ""))).rejects.toThrow(message);
});
