import { readFileSync } from "node:fs";
import { kindOfFigure } from "../../web/embed/catalogue.ts";
import frozen from "../fixtures/embed-1.json" with { type: "json" };
import { listen } from "../support/browser.ts";
import { element, frameUrl, release, scriptTag } from "../support/embeds.ts";
import { packLink } from "../support/links.ts";
import { expect, readingIn, test } from "./embed-fixtures.ts";

const BATTLE = { figure: "contest-battle" };
const LONG = { figure: "combat-model-choice", preset: "default", changes: { runs: 10_000_000 } };

test("a host's styles do not reach the widget, nor its styles the host", async ({
  page,
  site,
  course,
}) => {
  const hostile = `<style>
    html { font-size: 62.5%; --ink: red; --small: 40px; --field-width: 50px; color-scheme: dark }
    * { color: lime !important; letter-spacing: 3px !important; line-height: 3; text-transform: uppercase; text-align: right }
    button, p, svg { display: none }
  </style>`;
  const look = async (styles) => {
    await page.goto(
      course.add(`${styles}${scriptTag(site)}<div style="width: 700px">${element(BATTLE)}</div>`),
    );
    await readingIn(page);
    const { width, height } = await page.locator("cliolab-embed").boundingBox();
    return page.screenshot({ clip: { x: 20, y: 12, width: width - 24, height: height - 10 } });
  };
  expect((await look(hostile)).equals(await look(""))).toBe(true);
  const leaked = () => document.styleSheets.length + document.adoptedStyleSheets.length;
  expect(await page.evaluate(leaked)).toBe(0);
});

test("a widget starts when it is near, and stops when it is removed", async ({
  page,
  site,
  course,
}) => {
  await page.goto(
    course.add(`${scriptTag(site)}<div style="height: 5000px"></div>${element(LONG)}`),
  );
  await page.waitForFunction(() => customElements.get("cliolab-embed"));
  expect(await site.gzippedBytes()).toBeLessThan(4000);
  await page.locator("cliolab-embed").scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "Run it" }).click();
  await expect(page.getByText("Computing")).toBeVisible();
  expect(page.workers().length).toBeGreaterThan(1);
  await page.locator("cliolab-embed").evaluate((embed) => embed.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

for (const height of [undefined, 300]) {
  test(`a held computation is in sight on a phone, at height ${height}`, async ({
    page,
    site,
    course,
  }) => {
    await page.setViewportSize({ width: 360, height: 400 });
    await page.goto(course.add(scriptTag(site) + element({ ...LONG, height })));
    await expect(page.getByRole("button", { name: "Run it" })).toBeInViewport({ ratio: 1 });
  });
}

test("a frame releases its workers when idle, and starts them again", async ({ page, site }) => {
  await page.goto(frameUrl(site, BATTLE));
  await readingIn(page);
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole("radio", { name: "As published" }).check();
  await expect(page.locator(".reading")).toContainText("58.8%");
});

for (const place of ["combat/", "workbench/"]) {
  test(`a link to ${place} asks before a long computation`, async ({ page, site }) => {
    const { preset, changes } = LONG;
    const link = {
      study: "laws-of-combat",
      preset,
      changes,
      view: {},
      revision: 1,
      data: "",
      engine: "",
    };
    await page.goto(site.url + place + packLink(link));
    await page.locator("cliolab-combat-model-choice").scrollIntoViewIfNeeded();
    await expect(page.getByText("This link asks for a long computation")).toBeVisible();
    await page.getByRole("button", { name: "Run it" }).click();
    await expect(page.getByRole("button", { name: "Stop", exact: true })).toBeVisible();
  });
}

test("twelve elements share one pool, and stay under 300 MB", async ({
  page,
  site,
  course,
  browser,
}) => {
  const figures = [
    ...["combat-verdict", "combat-posteriors", "allocation-verdict", "allocation-intervals"],
    ...["contest-battle", "contest-war", "causal-what-if", "causal-levels"],
    ...["network-what-if", "network-ratings", "abc-probabilities", "games"],
  ];
  const session = await browser.newBrowserCDPSession();
  // Pages of the program that all its processes share are not the widgets' cost.
  const megabytes = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const sizes = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
    return Math.max(...sizes.map(Number)) / 1000;
  };
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 16 }),
  );
  await page.goto(
    course.add(scriptTag(site) + figures.map((figure) => element({ figure })).join("")),
  );
  let [peak, workers] = [0, 0];
  for (const embed of await page.locator("cliolab-embed").all()) {
    await embed.scrollIntoViewIfNeeded();
    await readingIn(embed);
    peak = Math.max(peak, await megabytes());
    workers = Math.max(workers, page.workers().length);
  }
  console.log(`Twelve elements: ${Math.round(peak)} MB, ${workers} workers`);
  expect(workers).toBeLessThanOrEqual(3);
  expect(peak).toBeLessThan(300);
});

test("a snippet of another release is run by that release", async ({ page, site, course }) => {
  const asked = [];
  const older = await listen(async (request, response) => {
    asked.push(request.url);
    const found = await fetch(site.url + request.url.slice(1).replace("0.0.1-older", release));
    const type = found.headers.get("content-type") ?? "text/plain";
    response.writeHead(found.status, { "content-type": type, "access-control-allow-origin": "*" });
    response.end(Buffer.from(await found.arrayBuffer()));
  });
  const second = `<script type="module" src="${older.origin}/v/0.0.1-older/cliolab.js"></script>
    <cliolab-embed release="0.0.1-older" figure="contest-battle"></cliolab-embed>`;
  await page.goto(course.add(scriptTag(site) + element({ figure: "contest-power" }) + second));
  const embed = page.locator("cliolab-embed").last();
  const state = await embed.evaluate((found) => found.set({ preset: "published" }));
  expect(state.controls.Model).toBe("As published");
  await embed.scrollIntoViewIfNeeded();
  await expect.poll(() => embed.evaluate(({ state }) => state?.result?.reading)).toContain("58.8%");
  expect(asked.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  older.close();
});

for (const [address, message] of [
  [{ figure: "contest-batle" }, "figure: There is no figure “contest-batle”."],
  [{ ...BATTLE, study: "town-walls" }, "needs a study of the kind “contest”"],
  [{ ...BATTLE, steps: [{ text: 3 }] }, "steps[0].text: Expected text"],
  [{ ...BATTLE, changes: { trials: -1 } }, "trials: Expected a number"],
  [{ ...BATTLE, engine: "0.0.1" }, "made with engine version 0.0.1"],
  [null, "could not be opened"],
]) {
  test(`an embed says: ${message}`, async ({ page, site }) => {
    await page.goto(address ? frameUrl(site, address) : frameUrl(site, BATTLE).slice(0, -9));
    await expect(page.getByText(message)).toBeVisible();
  });
}

test("an embed of format 1 opens whole", { tag: "@core" }, async ({ page, site }) => {
  expect(frozen.figures.filter((figure) => !kindOfFigure(figure))).toEqual([]);
  await page.goto(`${site.url}v/${release}/embed.html${frozen.fragment}`);
  await page.getByRole("radio", { name: "Rome" }).check();
  await page.getByRole("button", { name: "Commit" }).click();
  await page.getByRole("button", { name: "Next" }).click();
  await expect(page.getByRole("button", { name: "Swap roles" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Cannae" })).toBeHidden();
  await expect(page.getByRole("combobox").first()).toBeDisabled();
  await expect(page.getByLabel("Trials", { exact: true })).toBeVisible();
  // The attacker's bonus of 0.5, on the published powers.
  expect(await readingIn(page)).toContain("63.5%");
});
