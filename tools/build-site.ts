/** Builds the site, the embeds' release within it, and the package's entries for browsers. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { checksums, releaseName, type Releases, root } from "./release.ts";

for (const mode of ["site", "embed", "standalone"]) await build({ mode, logLevel: "warn" });

const release = releaseName();
const folder = join(root, "dist/site/v");
const releases: Releases = { [release]: checksums(join(folder, release), ["**"]) };
await writeFile(join(folder, "releases.json"), JSON.stringify(releases));

const from = `../site/v/${release}`;
await writeFile(join(root, "dist/package/elements.js"), `import "${from}/cliolab.js";\n`);
await writeFile(join(root, "dist/package/browser.js"), `export * from "${from}/api.js";\n`);
