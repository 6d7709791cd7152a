import { CATALOGUE } from "../../web/embed/catalogue.ts";
import { frameUrl, quickConfig } from "../support/embeds.ts";
import { expect, readingIn, test } from "./embed-fixtures.ts";

/** Runs in the page. Moves each control to each of its ends, and gives what went wrong. */
async function tryCorners(embed, withSettings) {
  const stage = embed.shadowRoot.firstChild;
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((part) => [
      part,
      ...(part.shadowRoot ? within(part.shadowRoot) : []),
    ]);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 15));
  const faults = [];
  const attempt = async (controls) => {
    const refusal = await embed.set({ controls }).then(
      () => "",
      (error) => error.message,
    );
    const { figure, session } = stage.player;
    do await pause();
    while (figure.shadowRoot.querySelector("[aria-busy=true]") && !session.tasks.isHeld);
    const shown = within(stage.shadowRoot).filter((part) => part.childElementCount === 0);
    const text = [refusal, ...shown.map((part) => part.outerHTML)].join();
    const [odd] =
      /.{0,80}(NaN|undefined|Infinity|engine (has a fault|stopped)|Cannot read).{0,40}/.exec(
        text,
      ) ?? [];
    if (odd) faults.push(`${JSON.stringify(controls)}: ${odd}`);
  };
  if (withSettings) await stage.player.addEditors();
  const cornersOf = ({ range, options, value }) => {
    if (range) return [range.min, range.max];
    if (Array.isArray(value)) return [[], options];
    if (options) return options.length > 5 ? [options[0], options.at(-1)] : options;
    return ["", "0", "-1", "1e308"];
  };
  const controls = stage.board.controls.filter((control) => control.set);
  for (const control of controls) {
    for (const value of cornersOf(control)) await attempt({ [control.name]: value });
    await embed.reset();
  }
  const sliders = controls.filter(({ range }) => range);
  for (const end of sliders.length > 1 ? ["min", "max"] : []) {
    await attempt(Object.fromEntries(sliders.map(({ name, range }) => [name, range[end]])));
  }
  return faults;
}

for (const { figures } of Object.values(CATALOGUE)) {
  for (const [index, figure] of Object.keys(figures).entries()) {
    test(
      `every corner of ${figure} gives a result or a message`,
      { tag: "@matrix" },
      async ({ page, site }) => {
        await page.setViewportSize({ width: 900, height: 2000 });
        await page.goto(frameUrl(site, quickConfig(figure)));
        await readingIn(page);
        expect(await page.locator("cliolab-embed").evaluate(tryCorners, index === 0)).toEqual([]);
      },
    );
  }
}
