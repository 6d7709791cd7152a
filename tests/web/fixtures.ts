import { test as base, expect } from "@playwright/test";
import { serveSite } from "../support/browser.ts";
import { unpackLink } from "../support/links.ts";

/** Every test also fails on a script error, a failed request, or a request to another host. */
export const test = base.extend({
  site: async ({ page }, use) => {
    const site = await serveSite();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.ok() || faults.push(response.url()));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(url);
    });
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Widths and colour schemes. The phone is the harder case, so it is the one that always runs. */
export const SCREENS = [[360, "dark"], ...(process.env.CLIOLAB_FULL ? [[1280, "light"]] : [])];

/** Waits until a figure has its final result, and has faded in. */
export async function expectSettled(figure) {
  await expect(figure).toHaveAttribute("aria-busy", "false");
  await expect(figure.locator(".drawing")).toHaveCSS("opacity", "1");
}

/** Scrolls to a figure, and gives it once it has settled. */
export async function settledWidget(page, tag) {
  const figure = page.locator(`${tag} figure`);
  await figure.scrollIntoViewIfNeeded();
  await expectSettled(figure);
  return figure;
}

export const settled = (page, name) => settledWidget(page, `cliolab-combat-${name}`);

/** Waits until the page's address is a link whose JSON matches. */
export async function expectLink(page, pattern) {
  await expect.poll(() => unpackLink(page.url())).toMatch(pattern);
}

/** Opens the room with fewer runs than it has by default, so that tests are quick. */
export async function openQuickRoom(page, site) {
  await page.goto(`${site.url}combat/`);
  await page.getByText("Priors, periods and runs").click();
  await type(page.getByLabel("Runs for each period"), "10,000");
  await expectLink(page, /10000/);
}

export async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}
