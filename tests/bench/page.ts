import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../support/browser.ts";
import { frameUrl } from "../support/embeds.ts";
import { median, row, table, time } from "./harness.ts";

/** Each room's first figure, and a control to move. */
const ROOMS = [
  ["combat", "combat-verdict", { widget: "combat-attrition", from: 10_000, step: 1000 }],
  ["africa", "allocation-verdict", { widget: "allocation-shares", from: 2, step: 0.1 }],
  ["hannibal", "contest-verdict", { widget: "contest-power", from: 0.2, step: 0.02 }],
  ["what-if", "causal-what-if", { widget: "causal-what-if", from: 10, step: 5 }],
  // The second menu takes the opening commander from each of his other battles in turn.
  ["network", "network-what-if", { widget: "network-what-if", menu: 1 }],
];

/** Runs in the page, before its own scripts. */
function watch(first) {
  const marks = (window.marks = {});
  const look = () => {
    const stage = document.querySelector("cliolab-embed")?.shadowRoot.firstChild.shadowRoot;
    const figure = (stage ?? document).querySelector(`cliolab-${first}`)?.shadowRoot;
    if (figure?.querySelector(".panels svg, .graph")) marks.drawn ??= performance.now();
    if (figure?.querySelector(".panels title, .graph title, [aria-busy=false]"))
      marks.firstResult ??= performance.now();
    if (figure?.querySelector('[aria-busy="false"]')) marks.finished = performance.now();
    else setTimeout(look, 10);
  };
  look();
}

/**
 * Runs in the page. The median time from a control's event to the frame that shows its result.
 * The control is the widget's slider, or the `menu` at that position. No setting comes twice, since
 * the page remembers its results.
 */
async function moveControl(widget, { from, step, menu }) {
  const control = (widget.shadowRoot.querySelector("cliolab-slider") ?? widget).shadowRoot;
  const slider = control.querySelector("input[type=range]");
  const select = control.querySelectorAll("select")[menu];
  const settings = select
    ? [...select.options]
        .filter((option) => option.index > 0 && !option.selected)
        .map((option) => option.value)
    : Array.from({ length: 15 }, (_, move) => String(from + step * (move + 1)));
  const reading = () => widget.shadowRoot.querySelector(".reading").textContent;
  const times = [];
  for (const setting of settings) {
    const [before, start] = [reading(), performance.now()];
    (select ?? slider).value = setting;
    (select ?? slider).dispatchEvent(new Event(select ? "change" : "input"));
    while (reading() === before) await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

/** The median of five visits, each with an empty cache. */
async function visits(browser, addressOn, first, control) {
  const site = await serveSite();
  const found = [];
  while (found.length < 5) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(watch, first);
    await page.goto(addressOn(site));
    await page.waitForFunction(() => window.marks.finished, undefined, { polling: 250 });
    const marks = await page.evaluate(() => window.marks);
    if (control) {
      const widget = page.locator(`cliolab-${control.widget}`);
      await widget.scrollIntoViewIfNeeded();
      await widget.locator('[aria-busy="false"]').waitFor();
      marks.control = await widget.evaluate(moveControl, control);
    }
    found.push(marks);
    await page.close();
  }
  site.close();
  return {
    of: (key) => time(median(found.map((marks) => marks[key])) / 1000),
    size: `${((await site.gzippedBytes()) / 1000).toFixed(0)} KB`,
  };
}

export async function benchPages() {
  const browser = await chromium.launch(launchOptions);
  table(
    "Room",
    "First result",
    "Control to redrawn",
    "Download",
    "As a widget: drawn",
    "Its first result",
    "Its download",
  );
  for (const [room, figure, control] of ROOMS) {
    const page = await visits(browser, (site) => `${site.url}${room}/`, figure, control);
    const widget = await visits(browser, (site) => frameUrl(site, { figure }), figure);
    row(
      room,
      page.of("firstResult"),
      page.of("control"),
      page.size,
      widget.of("drawn"),
      widget.of("firstResult"),
      widget.size,
    );
  }
  await browser.close();
}
