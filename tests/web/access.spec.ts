import { globSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, expectSettled, settledWidget, test } from "./fixtures.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Presses Tab until the control has the focus, which must be in sight. */
async function tabTo(page, control) {
  await expect(control).toBeAttached();
  for (let presses = 0; presses < 300; presses++) {
    if (await control.evaluate((found) => found.matches(":focus"))) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
}

const TASKS = {
  combat: [
    "combat-model-choice",
    (page) => page.getByRole("radio", { name: "After the checks" }),
    ["ArrowLeft"],
    /the fatigue law leads/,
  ],
  africa: [
    "allocation-shares",
    (_, figure) => figure.getByRole("slider"),
    ["End"],
    /Germany is projected (?!17\.4)/,
  ],
  hannibal: [
    "contest-battle",
    (_, figure) => figure.getByRole("button", { name: "Swap roles" }),
    ["Enter"],
    /Against Carthage/,
  ],
  "what-if": [
    "causal-what-if",
    (_, figure) => figure.getByRole("slider"),
    ["Home"],
    /with navy set to (?!100)/,
  ],
  network: [
    "network-what-if",
    (_, figure) => figure.getByRole("combobox", { name: "Who" }),
    ["Control+a", ..."Rommel", "Enter"],
    /Rommel/,
  ],
};

for (const [room, [name, find, keys, answer]] of Object.entries(TASKS)) {
  test(`the main task of ${room} is done by keyboard alone, and its result is announced`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}${room}/`);
    const figure = page.locator(`cliolab-${name} figure`);
    await tabTo(page, find(page, figure));
    await expect(figure).toHaveAttribute("aria-busy", "false");
    for (const key of keys) await page.keyboard.press(key);
    await expect(figure.locator("figcaption")).toContainText(answer);
    await tabTo(page, figure.getByRole("button", { name: "Table", exact: true }));
    await page.keyboard.press("Enter");
    await expect(figure.getByRole("table")).toBeVisible();
    await expect(figure.locator(".reading")).toHaveAttribute("aria-live", "polite");
  });
}

for (const file of globSync("**/index.html", { cwd: "web/site" })) {
  for (const [width, colorScheme] of [
    [320, "dark"],
    [1280, "light"],
  ]) {
    test(`${file} meets WCAG 2.2 AA at ${width} px`, { tag: "@matrix" }, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
      await page.goto(site.url + file);
      await page.mouse.wheel(0, 1);
      await expect(page.locator(":not(:defined)")).toHaveCount(0);
      await expect(page.getByText(/^\s*(Opening.*|Computing)…\s*$/)).toHaveCount(0);
      if (file.startsWith("embed")) await expect(page.locator("figure")).toBeVisible();
      for (const figure of await page.locator("figure:visible").all()) {
        await figure.scrollIntoViewIfNeeded();
        await expectSettled(figure);
        await expect(figure.locator(".reading")).toContainText(/\w/);
      }
      expect((await new AxeBuilder({ page }).withTags(WCAG).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }
}

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`a change runs through the graph only if motion is welcome: ${reducedMotion}`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(`${site.url}what-if/`);
    const figure = await settledWidget(page, "cliolab-causal-what-if");
    await figure.getByRole("slider").press("Home");
    const hasMoved = await figure.evaluate(async (found) => {
      for (let frames = 0; frames < 60; frames++) {
        const timings = found
          .getRootNode()
          .getAnimations()
          .map(({ effect }) => effect.getTiming());
        if (timings.some(({ duration }) => duration > 0)) return true;
        await new Promise(requestAnimationFrame);
      }
      return false;
    });
    expect(hasMoved).toBe(reducedMotion !== "reduce");
  });
}
