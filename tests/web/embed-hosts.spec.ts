import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { CATALOGUE } from "../../web/embed/catalogue.ts";
import { scratchFolder } from "../support/data.ts";
import { element, frameUrl, quickConfig, scriptTag, serveToAll } from "../support/embeds.ts";
import { expect, openBuilder, readingIn, savedFromBuilder, test } from "./embed-fixtures.ts";

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** As Canvas may serve an uploaded file: inline script, but no blob. */
const NO_BLOB = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:";

const LEADS = [
  "combat-verdict",
  "allocation-verdict",
  "contest-verdict",
  "causal-what-if",
  "network-what-if",
];

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new Error("Storage is blocked.");
      },
    });
  }
}

const framed = (address, more = "") =>
  `<iframe title="Figure" width="700" height="400" ${more} src="${address}"></iframe>`;

for (const { figures } of Object.values(CATALOGUE)) {
  for (const figure of Object.keys(figures)) {
    const tag = figure === "allocation-shares" ? "@core" : "@matrix";
    test(
      `${figure} gives one result in every kind of host`,
      { tag },
      async ({ page, site, course }) => {
        const config = quickConfig(figure);
        await page.addInitScript(blockStorage);
        await page.goto(frameUrl(site, config));
        const expected = await readingIn(page);
        expect(expected).toMatch(/\w/);
        await page
          .getByRole("button", { name: "Table", exact: true })
          .and(page.locator("figure *"))
          .evaluateAll(([button]) => button?.click());
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

        await openBuilder(page, site, config);
        const file = await savedFromBuilder(page, "Single file");
        const folder = scratchFolder();
        const strict = await serveToAll({ "content-security-policy": STRICT });
        const violations = [];
        const inFrame = page.frameLocator("iframe");
        const hosts = [
          ["a cross-site frame", course.add(framed(frameUrl(site, config))), inFrame],
          [
            "a sandbox",
            course.add(framed(frameUrl(site, config), `sandbox="allow-scripts"`)),
            inFrame,
          ],
          ["a script of another origin", course.add(scriptTag(site) + element(config)), page],
          ["a file on disk", pathToFileURL(folder.write("figure.html", file)).href, page],
          [
            "a policy without blobs",
            course.addRaw(file, { "content-security-policy": NO_BLOB }),
            page,
          ],
          ["a strict policy", frameUrl(strict, config), page],
        ];
        for (const [host, address, place] of hosts) {
          if (host === "a strict policy")
            page.on("console", (line) => violations.push(line.text()));
          await page.context().setOffline(address.startsWith("file:"));
          await page.goto(address);
          expect(await readingIn(place), host).toBe(expected);
        }
        expect(violations).toEqual([]);
        strict.close();
        folder.remove();
      },
    );
  }
}

for (const figure of LEADS) {
  test(
    `${figure} costs at most 400 KB as a first widget`,
    { tag: "@core" },
    async ({ page, site }) => {
      await page.goto(frameUrl(site, quickConfig(figure)));
      await readingIn(page);
      expect(await site.gzippedBytes()).toBeLessThanOrEqual(400_000);
    },
  );
}

test("a frame reports its height to Canvas and H5P, unless that is fixed", async ({
  page,
  site,
  course,
}) => {
  const listener = `<script>
    addEventListener("message", ({ data, source }) => {
      const [canvas, h5p] = document.querySelectorAll("iframe");
      if (data.subject === "lti.frameResize" && source !== h5p.contentWindow) {
        [...document.querySelectorAll("iframe")].find((f) => f.contentWindow === source).height = data.height;
      }
      if (data.context === "h5p" && data.action === "resize" && source === h5p.contentWindow) {
        h5p.height = data.scrollHeight;
      }
    });
  </script>`;
  const config = { figure: "contest-battle" };
  const frames = [config, config, { ...config, height: 400 }].map((each) =>
    framed(frameUrl(site, each)),
  );
  await page.setViewportSize({ width: 2300, height: 1400 });
  await page.goto(course.add(listener + frames.join("")));
  const overflow = (index) =>
    page
      .frames()
      .at(index + 1)
      .evaluate(() => document.querySelector("cliolab-embed").offsetHeight - innerHeight);
  for (const index of [0, 1, 2]) await readingIn(page.frames()[index + 1]);
  for (const index of [0, 1]) {
    const button = page.frames()[index + 1].getByRole("button", { name: "Table", exact: true });
    for (const isOpen of ["true", "false"]) {
      await button.click();
      await expect(button).toHaveAttribute("aria-expanded", isOpen);
      await expect.poll(async () => Math.abs(await overflow(index))).toBeLessThanOrEqual(1);
    }
  }

  const fixed = page.frames()[3];
  await expect(page.locator("iframe").last()).toHaveAttribute("height", "400");
  expect(await overflow(2)).toBeGreaterThan(0);
  await fixed.getByRole("radio", { name: "As published" }).check();
  await expect(fixed.locator(".reading")).toContainText("58.8%");
  await fixed.getByRole("button", { name: "Reset" }).click();
  await expect(fixed.locator(".reading")).toContainText("48.8%");
  expect(await fixed.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});
