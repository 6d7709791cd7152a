import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { scratchFolder } from "../support/data.ts";
import { element, frameUrl, scriptTag, serveToAll } from "../support/embeds.ts";
import { expect, openBuilder, readingIn, savedFromBuilder, test } from "./embed-fixtures.ts";

// Playwright drives only its own build of Firefox, and Puppeteer the system's.
const FIREFOX = ["/usr/bin/firefox-esr", "/usr/bin/firefox"].find((path) => existsSync(path));

test.skip(!FIREFOX, "Firefox is not installed.");

/** Scrolls through the figures of a page, and gives what each says when it is final. */
async function readAll() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((part) => [
      part,
      ...(part.shadowRoot ? within(part.shadowRoot) : []),
    ]);
  const all = (selector) => within(document).filter((part) => part.matches(selector));
  const until = async (holds) => {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  await until(() => all("figure").length > 0 && all(":not(:defined)").length === 0);
  const readings = [];
  for (const figure of all("figure").filter((found) => found.checkVisibility())) {
    figure.scrollIntoView();
    await until(() => figure.ariaBusy === "false");
    readings.push(figure.querySelector(".reading").textContent.trim());
  }
  return readings;
}

async function inFirefox(visit) {
  const browser = await launch({ browser: "firefox", executablePath: FIREFOX });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await visit(page);
    // Only trying shows whether a policy allows a worker, and Firefox reports the refusal.
    expect(faults.filter((fault) => !fault.includes("blocked a worker script"))).toEqual([]);
  } finally {
    await browser.close();
  }
}

for (const room of ["combat", "africa", "hannibal", "what-if", "network"]) {
  test(
    `every figure of ${room} says the same in Firefox`,
    { tag: "@matrix" },
    async ({ page, site }) => {
      test.setTimeout(180_000);
      await page.goto(`${site.url}${room}/`);
      const expected = await page.evaluate(readAll);
      await inFirefox(async (firefox) => {
        await firefox.goto(`${site.url}${room}/`);
        expect(await firefox.evaluate(readAll)).toEqual(expected);
      });
    },
  );
}

test(
  "an embed works in Firefox in every kind of host",
  { tag: "@matrix" },
  async ({ page, site, course }) => {
    const config = { figure: "allocation-shares" };
    await openBuilder(page, site, config);
    const expected = [(await readingIn(page)).trim()];
    const file = await savedFromBuilder(page, "Single file");
    const folder = scratchFolder();
    const strict = await serveToAll({
      "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    });
    const sandboxed = await serveToAll({ "content-security-policy": "sandbox allow-scripts" });
    await inFirefox(async (firefox) => {
      for (const address of [
        frameUrl(sandboxed, config),
        frameUrl(strict, config),
        course.add(scriptTag(site) + element(config)),
        course.addRaw(file, {
          "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:",
        }),
        pathToFileURL(folder.write("figure.html", file)).href,
      ]) {
        await firefox.goto(address);
        expect(await firefox.evaluate(readAll), address).toEqual(expected);
      }
    });
    strict.close();
    sandboxed.close();
    folder.remove();
  },
);
