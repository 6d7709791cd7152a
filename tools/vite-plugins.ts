import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** The d3 names that Plot imports for projections, colour schemes and raster interpolation. */
const UNUSED_BY_OUR_CHARTS =
  /\b(geo(?!Path|Transform|Stream)[A-Z]\w+|scheme[A-Z]\w+|interpolate(?!Number|Round|Rgb|Hsl|Hcl|Lab)[A-Z]\w+|Delaunay)\b/g;

/** Plot reaches all of these from `plot()`, so a bundler keeps them: a quarter of its download. */
export function slimPlot(): Plugin {
  const id = "\0slim-d3";
  let unused: string[] = [];
  return {
    name: "slim-plot",
    enforce: "pre",
    resolveId: {
      filter: { id: /^d3$/ },
      handler(_, importer) {
        if (!importer?.includes("@observablehq/plot")) return undefined;
        const imports = readFileSync(importer, "utf8").match(/^import .* from .d3.;$/gm);
        unused = [...new Set(imports?.join().match(UNUSED_BY_OUR_CHARTS))];
        return id;
      },
    },
    load: {
      filter: { id: /^\0slim-d3$/ },
      handler: () => `export * from "d3";
        function leftOut() { throw new Error("This part of Plot is left out of the build."); }
        export { ${unused.map((name) => `leftOut as ${name}`).join()} };`,
    },
  };
}

/** A rem would follow the host page's root font size, which shadow DOM does not keep out. */
export function remsToPixels(): Plugin {
  return {
    name: "rems-to-pixels",
    enforce: "pre",
    transform: {
      filter: { id: /\/web\/(charts|embed|widgets)\// },
      handler: (code) =>
        code.replace(/(\d*\.?\d+)rem\b/g, (_, rems: string) => `${String(16 * Number(rems))}px`),
    },
  };
}

/** What every page of the site has in its head. */
export function commonHead(): Plugin {
  const font =
    "/../../node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2";
  const head = `<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/icon.svg" />
    <link rel="preload" as="font" crossorigin href="${font}" />
    <link rel="stylesheet" href="/site.css" />`;
  return {
    name: "common-head",
    transformIndexHtml: { order: "pre", handler: (page) => page.replace("<head>", head) },
  };
}
