import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { serveSite } from "../support/browser.ts";
import { root, scratchFolder } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";

const MIRROR = process.env.CLIOLAB_DATA_MIRROR ?? join(root, "../shared/data");
const TYPED = `import { builtInStudies, createLab } from "cliolab";
import "cliolab/elements";
const study = builtInStudies()["laws-of-combat"];
const { periods } = await createLab().analyse("run", { study }, { onProgress: (done) => done.toFixed() });
export const name: string | undefined = periods[0]?.name;
// @ts-expect-error
await createLab().analyse("ran", { study });
addEventListener("cliolab-result", ({ detail }) => detail.result?.reading);
document.querySelector("cliolab-embed")?.set({ step: 2 });
`;

async function tryInstalled(page, source, inDevelopmentToo) {
  const app = scratchFolder();
  const env = { ...process.env, CLIOLAB_DATA_MIRROR: MIRROR };
  const run = (command, ...words) =>
    execFileSync(command, words, { cwd: app.path, encoding: "utf8", env });
  app.write("package.json", JSON.stringify({ private: true, type: "module" }));
  run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source(app.path));

  const cliolab = join(app.path, "node_modules/.bin/cliolab");
  const result = run(cliolab, "run", "laws-of-combat", "--runs", "5000", "--json");
  expect(JSON.parse(result).periods).toHaveLength(4);
  const script = exampleIn("command-line.md", "js");
  expect(run("node", app.write("script.js", script))).toContain("fatigue");
  run("tsc", "--noEmit", "--strict", "--module", "nodenext", app.write("typed.ts", TYPED));

  app.write(
    "index.html",
    `<!doctype html><cliolab-embed figure="contest-battle"></cliolab-embed><script type="module" src="./main.js"></script>`,
  );
  app.write(
    "main.js",
    `import "cliolab/elements";\n${script.replace("console.log", "document.title = String")}`,
  );
  const config = { root: app.path, configFile: false, base: "./", logLevel: "error" };
  await build(config);
  const built = await serveSite(join(app.path, "dist"));
  const development = inDevelopmentToo && (await (await createServer(config)).listen(0));
  for (const address of [built.url, ...(development ? development.resolvedUrls.local : [])]) {
    await page.goto(address);
    await expect(page.locator(".reading")).toContainText("48.8%");
    await expect(page).toHaveTitle("fatigue");
  }
  built.close();
  if (development) await development.close();

  const server = spawn(cliolab, ["serve", "--port", "0", "--json"]);
  try {
    const { url } = JSON.parse(String(await once(server.stdout, "data")));
    await page.goto(`${url}embed`);
    await expect(page.locator(".reading")).toContainText("48.8%");
    const taken = () => run(cliolab, "serve", "--port", new URL(url).port);
    expect(taken).toThrow("It is in use");
  } finally {
    server.kill();
  }
  app.remove();
}

test(
  "the tarball installs, and works under Node.js and in a Vite app",
  { tag: "@core" },
  async ({ page }) => {
    const pack = (folder) => {
      const words = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
      return join(folder, execFileSync("npm", words, { cwd: root, encoding: "utf8" }).trim());
    };
    await tryInstalled(page, pack, true);
  },
);

test("so does the last commit, from a git address", { tag: "@matrix" }, async ({ page }) => {
  test.setTimeout(1_200_000);
  await tryInstalled(page, () => `git+file://${root}`, false);
});
