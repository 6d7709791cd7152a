import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { unpackLink } from "../support/links.ts";
import { expect, expectLink, settledWidget, test, type } from "./fixtures.ts";

const FIGURES = ["levels", "curve", "effects", "causes", "reach", "sensitivity", "rivals", "paths"];

async function settled(page, name) {
  const figure = await settledWidget(page, `cliolab-causal-${name}`);
  await expect(figure.locator(".reading")).not.toHaveClass(/fault/);
  return figure;
}

async function openEditor(page, site) {
  await page.goto(`${site.url}what-if/`);
  const editor = page.locator("cliolab-causal-editor");
  await editor.scrollIntoViewIfNeeded();
  await expect(box(editor, "navy")).toHaveAccessibleName(/100, set/);
  return editor;
}

const box = (within, name) => within.locator(`.box[data-name="${name}"]`);
const wire = (within, from, to) => within.locator(`.wire[data-from="${from}"][data-to="${to}"]`);

test(
  "the room opens on its answer, and sliders move it",
  { tag: "@core" },
  async ({ page, site }) => {
    await page.goto(`${site.url}what-if/`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/had had Britain’s navy/);
    const figure = page.locator("cliolab-causal-what-if");
    await expect(figure).toContainText("Illustrative coefficients");
    await expect(figure.locator(".reading")).toHaveText(
      /For Germany, with navy set to 100, .* from 15\.5% to/,
    );
    await expect(box(figure, "share")).toBeInViewport();

    await figure.getByRole("slider", { name: "Navy" }).fill("60");
    await expect(box(figure, "navy")).toHaveAccessibleName("Navy: 29.6 → 60, set");
    await box(figure, "navy").click();
    await box(figure, "coal").click();
    await figure.getByRole("slider", { name: "Coal" }).fill("64");
    // Eq. 5 gives industry half of the 20 added, and keeps Germany's noise.
    await expect(box(figure, "industry")).toHaveAccessibleName("Industry: 85 → 95, moved");
    await expect(page.locator("cliolab-causal-steps")).toContainText("60.4 + 34.6 = 95");

    const download = page.waitForEvent("download");
    await figure.getByRole("button", { name: "Save as SVG" }).click();
    const svg = await readFile(await (await download).path(), "utf8");
    expect(svg).toMatch(/Illustrative coefficients.*Industry/s);
    expect(svg).not.toContain("var(");
  },
);

test("a model is edited by keyboard alone, and its link reopens it", async ({ page, site }) => {
  const editor = await openEditor(page, site);
  const { keyboard } = page;
  await box(editor, "navy").focus();
  await keyboard.press("n");
  await expect(editor.getByLabel("Name in equations")).toBeFocused();
  await keyboard.type("ports\n");
  await expect(editor.getByRole("textbox", { name: "Equation", exact: true })).toBeFocused();
  await keyboard.press("Control+a");
  await keyboard.type("2 * nvy");
  await expect(editor.locator(".wrong")).toHaveText("nvy");
  await expect(editor.locator("cliolab-equation .fault")).toContainText("navy");
  await keyboard.press("Control+a");
  await keyboard.type("2 * nav");
  await expect(editor.getByRole("option", { name: /^navy ?Navy/ })).toBeVisible();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(wire(editor, "navy", "ports")).toHaveCount(1);

  await keyboard.press("Escape");
  await expect(box(editor, "ports")).toBeFocused();
  for (const key of ["c", "End", "Enter"]) await keyboard.press(key);
  await expect(wire(editor, "ports", "share")).toHaveCount(1);
  const reading = (await settled(page, "what-if")).locator(".reading");
  const edited = await reading.innerText();
  await expectLink(page, /0\.5.*ports/);
  await page.reload();
  await settled(page, "what-if");
  await expect(reading).toHaveText(edited);
  await expect(await settled(page, "rivals")).toContainText("Before your edits");
  await expect(page.locator("cliolab-notices")).not.toContainText("link");
});

test("a cycle is refused, and edits can be undone and redone", async ({ page, site }) => {
  const editor = await openEditor(page, site);
  await box(editor, "power").dragTo(box(editor, "industry"), { steps: 3 });
  await expect(editor.locator(".message")).toHaveText(/Not changed.*power.*industry/is);
  await expect(wire(editor, "power", "industry")).toHaveCount(0);
  await expect(editor.getByRole("button", { name: "Undo" })).toBeDisabled();

  await box(editor, "power").click();
  await editor.getByRole("button", { name: "Cut the arrow from Navy" }).click();
  await expect(wire(editor, "navy", "power")).toHaveCount(0);
  await expect(box(editor, "share")).not.toHaveAccessibleName(/moved/);
  await page.keyboard.press("Control+z");
  await expect(box(editor, "share")).toHaveAccessibleName(/moved/);
  await expect(page).toHaveURL(`${site.url}what-if/`);
  await editor.getByRole("button", { name: "Redo" }).click();
  await expect(wire(editor, "navy", "power")).toHaveCount(0);

  await box(editor, "gdp").press("Delete");
  await expect(editor.locator(".box")).toHaveCount(8);
});

test("markup in a title stays text, and DAGitty's text comes in", async ({ page, site }) => {
  const editor = await openEditor(page, site);
  const markup = "<img src=x onerror=alert(1)>";
  await box(editor, "navy").click();
  await type(editor.getByLabel("Title"), markup);
  await expect(await settled(page, "what-if")).toContainText(`with ${markup} set to 100`);
  await expect(page.locator("img")).toHaveCount(0);

  await editor.getByText("DAGitty, DOT and study files").click();
  const graph = 'dag { X [exposure] Y [outcome] X -> Y "old age" -> X "old age" <-> Y }';
  await editor.getByLabel("The graph in DAGitty’s text").fill(graph);
  await editor.getByRole("button", { name: "Use this graph" }).click();
  await expect(editor.locator(".box")).toHaveCount(4);
  const paths = await settled(page, "paths");
  await expect(paths).toContainText("Adjusting for old age alone mends it");
  await paths.getByRole("button", { name: "old age" }).click();
  await expect(paths).toContainText("without bias");
});

test("a table is fitted, and stays out of the link", async ({ page, site }) => {
  const editor = await openEditor(page, site);
  const rows = Array.from({ length: 60 }, (_, i) => `${i},${3 * i + (i % 2)}`);
  const buffer = Buffer.from(["Rain,Harvest", ...rows].join("\n"));
  await editor.getByText("Fit a model to your own table").click();
  await editor
    .getByLabel("Files of tables")
    .setInputFiles({ name: "farm.csv", mimeType: "text/csv", buffer });
  await box(editor, "rain").dragTo(box(editor, "harvest"), { steps: 3 });
  await expect(wire(editor, "rain", "harvest")).toHaveCount(1);
  const figure = await settled(page, "what-if");
  await box(figure, "rain").click();
  await figure.getByRole("slider", { name: "Rain" }).fill("10");
  await expect(box(figure, "harvest")).toHaveAccessibleName(/→ 3[01]/);
  await expectLink(page, /"file":"farm\.csv/);
  expect(unpackLink(page.url())).not.toMatch(/harvest|rain/i);
});

test("the other models open, and a link remembers which", async ({ page, site }) => {
  await page.goto(`${site.url}what-if/`);
  await page.getByRole("radio", { name: "Surprise and victory" }).check();
  await expect(page.locator("cliolab-causal-what-if")).toContainText("hindsight");
  await page.getByRole("radio", { name: "Town walls" }).check();
  await expectLink(page, /town-walls/);
  await page.reload();
  // By hand: 0.368 among walled towns, and 0.6 × 0.37 if all are walled.
  await expect(await settled(page, "levels")).toContainText(/Seeing: 3[678]%.*Doing: 2[123]%/s);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/walls/);
});

test("the room fits a phone and has no accessibility faults", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const editor = await openEditor(page, site);
  await box(editor, "industry").click();
  await expect(editor.locator(".cm-content")).toBeVisible();
  for (const name of FIGURES) await settled(page, name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
