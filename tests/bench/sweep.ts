/** Times every analysis through each interface that offers it. */
import { chromium } from "@playwright/test";
import { createLab } from "cliolab";
import { builtInDatasets } from "../../dist/package/built-in.js";
import { launchOptions, serveSite } from "../support/browser.ts";
import { scratchFolder } from "../support/data.ts";
import { frameUrl } from "../support/embeds.ts";
import { casesOf } from "./cases.ts";
import { heapOf, megabytes, natively, program, row, table, time, timed } from "./harness.ts";

const datasets = builtInDatasets();

function commandOf(analysis, { study, options }, folder) {
  if (analysis === "run") return ["run", folder.write("study.json", JSON.stringify(study))];
  if (analysis === "dag") return ["dag", folder.write("dag.txt", options.text)];
  if (analysis === "game") return ["game", "--weights", options.weights.join(), "--quota", "50%"];
  if (analysis !== "table") return undefined;
  const lines = options.sheets[0].rows.map(({ cells }) => cells.join());
  return ["import", "combat", folder.write("table.csv", lines.join("\n"))];
}

/** Runs in a frame that is already open: from a new study to the frame after its last drawing. */
async function showStudy(config) {
  const embed = document.querySelector("cliolab-embed");
  const start = performance.now();
  await new Promise((resolve, reject) => {
    embed.addEventListener("cliolab-error", ({ detail }) => reject(new Error(detail.message)));
    embed.addEventListener("cliolab-ready", () =>
      embed.shadowRoot.firstChild.player.session.tasks.resume(),
    );
    embed.addEventListener(
      "cliolab-ready",
      () => embed.addEventListener("cliolab-result", resolve, { once: true }),
      { once: true },
    );
    embed.config = config;
  });
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}

export async function sweep(only = "") {
  const seed = 1 + (Date.now() % 1_000_000);
  console.log(`Seed ${seed}. Each cell has the usual size, and then ten times it.\n`);
  table("Analysis", "JavaScript", "Native", "Command line", "Page", "Peak memory");
  const [site, browser, folder] = [
    await serveSite(),
    await chromium.launch(launchOptions),
    scratchFolder(),
  ];
  const describer = createLab({ workers: 1 });
  for await (const { name, analysis, figure, requests } of casesOf(describer, seed)) {
    if (!new RegExp(only).test(name)) continue;
    const lab = createLab({ workers: 1 });
    const cells = [[], [], [], [], []];
    await lab.analyse(analysis, requests[0]);
    const page = figure && (await browser.newPage());
    await page?.goto(frameUrl(site, { figure, study: { ...requests[0].study, seed: 0 } }));
    await page?.locator("figure[aria-busy=false]").waitFor();
    for (const request of requests) {
      const set = request.study?.data?.use !== "simulation" && request.study?.data?.dataset;
      const named = set && { datasets: { [set]: datasets[set] } };
      const command = commandOf(analysis, request, folder)?.concat("--json", "--workers", "1");
      const seconds = [
        await timed(() => lab.analyse(analysis, request)),
        await timed(() => natively({ analysis, ...named, ...request })),
        command && (await timed(() => program("dist/package/cli/main.js", "", command))),
        await page?.evaluate(showStudy, { figure, study: request.study }),
      ];
      seconds.forEach((found, column) => found && cells[column].push(time(found)));
      cells[4].push(megabytes(await heapOf(lab)));
    }
    row(name, ...cells.map((cell) => cell.join(", ")));
    lab.close();
    await page?.close();
  }
  describer.close();
  folder.remove();
  site.close();
  await browser.close();
}
