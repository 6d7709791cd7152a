import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serveCourse, serveToAll } from "../support/embeds.ts";
import { packLink } from "../support/links.ts";
import { expectSettled } from "./fixtures.ts";

/** Every test also fails on a script error, a cookie, or a request that leaves the loopback. */
export const test = base.extend({
  site: async ({ page, context }, use) => {
    const site = await serveToAll();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (/^https?:\/\/(?!(localhost|127\.0\.0\.1):)/.test(url)) faults.push(url);
    });
    await use(site);
    site.close();
    expect([...faults, ...(await context.cookies())]).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  course: async ({}, use) => {
    const course = await serveCourse();
    await use(course);
    course.close();
  },
});

export { expect };

/** What the embed in a page or frame says, once it is final. */
export async function readingIn(place) {
  const widget = place.locator("[embedded]");
  await expect(
    widget
      .locator("figure[aria-busy=false], .steps .card, section[aria-label] > table tr:nth-child(2)")
      .first(),
  ).toBeVisible();
  for (const figure of await widget.locator("figure").all()) await expectSettled(figure);
  await expect(place.locator(".fault").filter({ hasText: /\S/ })).toHaveCount(0);
  return widget.locator(".reading, .steps, section[aria-label] > table").first().textContent();
}

/** The bytes of the builder's "Single file" or "SCORM". */
export async function savedFromBuilder(page, form) {
  await page.getByRole("radio", { name: form }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the file" }).click();
  return readFile(await (await download).path());
}

export async function openBuilder(page, site, config) {
  await page.goto(`${site.url}embed/${packLink(config)}`);
  await expect(page.getByLabel("Snippet")).toHaveValue(/iframe/);
}
