import { readFileSync } from "node:fs";
import { join } from "node:path";
import { kindOfFigure } from "../../web/embed/catalogue.ts";
import { listen, serveSite } from "./browser.ts";
import { root } from "./data.ts";
import { packLink } from "./links.ts";

export const [release] = Object.keys(
  JSON.parse(readFileSync(join(root, "dist/site/v/releases.json"), "utf8")),
);

export const frameUrl = (site, config) => `${site.url}v/${release}/embed.html${packLink(config)}`;

export const scriptTag = (site) =>
  `<script type="module" src="${site.url}v/${release}/cliolab.js"></script>`;

export const element = (config) =>
  `<cliolab-embed config='${JSON.stringify(config)}'></cliolab-embed>`;

/** As GitHub Pages and `cliolab serve` do. */
export const serveToAll = (headers = {}) =>
  serveSite(undefined, { "access-control-allow-origin": "*", ...headers });

/** A course platform, on another site than the lab's. `add` gives a new page's address. */
export async function serveCourse() {
  const pages = [];
  const server = await listen((request, response) => {
    const [body, headers] = pages[Number(request.url.slice(1))] ?? [""];
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(body);
  });
  const addRaw = (body, headers = {}) =>
    `${server.origin.replace("127.0.0.1", "localhost")}/${pages.push([body, headers]) - 1}`;
  return {
    ...server,
    addRaw,
    add: (body) => addRaw(`<!doctype html><html lang="en"><title>A course</title><body>${body}`),
  };
}

const QUICK = {
  combat: { changes: { runs: 2000, tolerances: [0.05] } },
  allocation: { changes: { draws: 500 } },
  network: { changes: { networks: { epochs: 3, seeds: 1 } } },
  abc: { changes: { particles: 100, runs: 5000 } },
};
const SPECIAL = { "causal-fitted": { study: "surprise-and-victory" } };

export const quickConfig = (figure) => ({
  figure,
  ...QUICK[kindOfFigure(figure)],
  ...SPECIAL[figure],
});
