import { globSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, defineConfig, mergeConfig, type UserConfig } from "vite";
import { releaseName, root } from "./tools/release.ts";
import { pageFrame, remsToPixels, slimPlot, studiesWithoutClaims } from "./tools/vite-plugins.ts";

const release = releaseName();
const pages = join(root, "web/site");
const entries = join(root, "web/embed/entries");

const site: UserConfig = {
  root: pages,
  publicDir: join(root, "dist/schema"),
  plugins: [pageFrame()],
  build: {
    outDir: join(root, "dist/site"),
    emptyOutDir: true,
    rolldownOptions: { input: globSync(join(pages, "**/index.html")) },
  },
};

const guest: UserConfig = {
  root: entries,
  resolve: { conditions: ["guest", ...defaultClientConditions] },
  plugins: [remsToPixels()],
  build: { outDir: join(root, "dist/site/v", release), emptyOutDir: false },
};

/** The frame and the element, which an app's own bundler must be able to take apart again. */
const embed: UserConfig = {
  build: {
    modulePreload: false,
    rolldownOptions: {
      input: {
        frame: join(entries, "embed.html"),
        cliolab: join(root, "web/embed/element.ts"),
        api: join(entries, "api.ts"),
      },
      preserveEntrySignatures: "exports-only",
      output: { entryFileNames: "[name].js" },
    },
  },
};

/** One classic script, which the builder writes into a single file. */
const standalone: UserConfig = {
  resolve: { conditions: ["standalone"] },
  build: {
    license: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: join(entries, "standalone.ts"),
      output: { format: "iife", entryFileNames: "standalone.js" },
      transform: { define: { "import.meta": "{}" } },
    },
  },
};

export default defineConfig(({ mode }) => {
  const common: UserConfig = {
    // Relative addresses, so that the site works under any sub-path.
    base: "./",
    appType: "mpa",
    plugins: [slimPlot(), studiesWithoutClaims()],
    define: {
      "import.meta.env.CLIOLAB_RELEASE": JSON.stringify(release),
      "import.meta.env.CLIOLAB_GUEST": mode === "embed" || mode === "standalone",
    },
    build: {
      license: { fileName: "licences.txt" },
      assetsInlineLimit: 0,
      // The studies are imported both ways on purpose.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
    },
  };
  const parts = { embed: [guest, embed], standalone: [guest, standalone] }[mode] ?? [site];
  return parts.reduce((merged, part) => mergeConfig(merged, part), common);
});
