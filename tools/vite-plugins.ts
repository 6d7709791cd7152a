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

/** Only the ledger needs a study's own claims, and imports the files as text. */
export function studiesWithoutClaims(): Plugin {
  return {
    name: "studies-without-claims",
    enforce: "pre",
    transform: {
      filter: { id: /\/data\/studies\/[\w-]+\.json$/ },
      handler: (text) =>
        JSON.stringify({ ...(JSON.parse(text) as object), claims: undefined, left_out: undefined }),
    },
  };
}

/** What every page of the site has: the head's links, the header, and the footer's opening. */
export function pageFrame(): Plugin {
  const font =
    "/../../node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2";
  const head = `<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/icon.svg" />
    <link rel="preload" as="font" crossorigin href="${font}" />
    <link rel="stylesheet" href="/site.css" />`;
  const frame = (page: string, { path }: { path: string }): string => {
    const folder = path.slice(1, path.lastIndexOf("/") + 1);
    return page
      .replace("<head>", head)
      .replace(
        "<body>",
        `<body><header><cliolab-header path="${folder}"></cliolab-header></header>`,
      )
      .replace(
        "</main>",
        `<noscript><p class="prose">Cliolab computes in your browser, so it needs JavaScript.</p></noscript></main>`,
      )
      .replace(
        "<footer>",
        `<footer>Cliolab is free software under the MIT licence (<a href="${folder.replace(/[^/]+/g, "..")}licences.txt">libraries’ licences</a>).
        It has no server, sets no cookies and tracks nobody. `,
      );
  };
  return { name: "page-frame", transformIndexHtml: { order: "pre", handler: frame } };
}
