import { AxeBuilder } from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { exampleIn } from "../support/manual.ts";
import { element, frameUrl, scriptTag } from "../support/embeds.ts";
import { expect, openBuilder, readingIn, savedFromBuilder, test } from "./embed-fixtures.ts";

const MARKUP = `</script><img src=x onerror="window.ran = true"> ' " <!-- & $& \`\`\` {{a}}`;
const LESSON = {
  figure: "contest-battle",
  title: MARKUP,
  guess: { question: MARKUP, choices: ["Rome", MARKUP] },
  steps: [{ text: MARKUP }, { text: "Change the model.", controls: ["Model", "Seed"] }],
};

async function commitGuess(place) {
  const input = place.locator(".guess input").last();
  if ((await input.getAttribute("type")) === "radio") await input.check();
  else await input.fill("12");
  await input.press("Enter");
}

test(
  "from a figure's button to a working embed",
  { tag: "@core" },
  async ({ page, site, course }) => {
    await page.goto(`${site.url}hannibal/`);
    const figure = page.locator("cliolab-contest-battle");
    await figure.getByLabel("Weight of commanders").fill("2");
    await expect(figure.getByText("2.00")).toBeVisible();
    await expect(page).toHaveURL(/#v=1/);
    await figure.getByRole("button", { name: "Embed" }).click();

    await page.getByLabel("Title").fill(MARKUP);
    await page.getByLabel("Prompt").fill("Who wins?");
    await page.getByRole("radio", { name: "Dark", exact: true }).check();
    await page.getByLabel("Weight of resources: starting value").fill("1.5");
    await page.getByLabel("Weight of resources: for the student").selectOption("Locked");
    await page.getByLabel("Attacker: for the student").selectOption("Hidden");
    await page.getByText("The study’s other controls").click();
    await page.getByLabel("Trials: for the student").selectOption("Shown");
    await expect(page.locator("cliolab-stage").getByLabel("Trials")).toBeVisible();
    const expected = await readingIn(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const frame = await page.getByLabel("Snippet").inputValue();
    await page.getByRole("radio", { name: "Element" }).check();
    const tags = await page.getByLabel("Snippet").inputValue();
    const file = await savedFromBuilder(page, "Single file");
    await page.reload();
    await expect(page.getByLabel("Title")).toHaveValue(MARKUP);

    for (const [address, place] of [
      [course.add(frame), page.frameLocator("iframe")],
      [course.add(tags), page],
      [course.addRaw(file), page],
    ]) {
      await page.goto(address);
      expect(await readingIn(place)).toBe(expected);
      await expect(place.locator(".title")).toHaveText(MARKUP);
      await expect(place.locator("img")).toHaveCount(0);
      await expect(place.getByRole("slider", { name: "Weight of commanders" })).toHaveValue("2");
      await expect(place.getByRole("slider", { name: "Weight of resources" })).toHaveValue("1.5");
      await expect(place.getByRole("slider", { name: "Weight of resources" })).toBeDisabled();
      await expect(place.getByRole("combobox")).toHaveCount(3);
      await expect(place.getByRole("textbox")).toHaveCount(1);
      await expect(place.locator("section").first()).toHaveCSS(
        "background-color",
        "rgb(29, 32, 38)",
      );
      await expect(place.locator("section > footer")).toContainText("arXiv:2512.01723");
    }
  },
);

test("a study of one's own goes from the workbench into a file", async ({ page, site, course }) => {
  await page.goto(`${site.url}workbench/#template=allocation`);
  const shares = page.locator("cliolab-allocation-shares");
  await shares.getByRole("button", { name: "Embed" }).click();
  await expect(page.getByText("Whoever can open the embed has the study")).toBeVisible();
  const expected = await readingIn(page);
  await page.goto(course.addRaw(await savedFromBuilder(page, "Single file")));
  expect(await readingIn(page)).toBe(expected);

  await page.goto(`${site.url}embed/`);
  await page.getByLabel("a study file").setInputFiles("data/templates/allocation.json");
  await expect(page.locator(".reading")).toHaveText(expected);
  await page.getByLabel("a study file").setInputFiles("package.json");
  await expect(page.getByRole("alert").first()).toContainText("kind");
  await expect(page.locator(".reading")).toHaveText(expected);
});

/** A platform that keeps its record across visits, and logs calls that SCORM 1.2 does not allow. */
function installPlatform() {
  if (window !== top) return;
  const record = JSON.parse(sessionStorage.record ?? `{"cmi.core.lesson_status": "not attempted"}`);
  const allowed = {
    "cmi.core.lesson_status": /^(completed|incomplete)$/,
    "cmi.core.exit": /^suspend$/,
    "cmi.core.session_time": /^\d{2,4}:\d\d:\d\d$/,
    "cmi.suspend_data": /^.{0,4096}$/,
    "cmi.interactions.0.id": /^\w+$/,
    "cmi.interactions.0.type": /^(fill-in|numeric)$/,
    "cmi.interactions.0.student_response": /^.{0,255}$/,
  };
  let isRunning = false;
  const whileRunning = (action) => (key, value) => {
    if (!isRunning) sessionStorage.fault = `${key} outside a session`;
    return action(key, value) ?? "true";
  };
  window.API = {
    LMSInitialize: () => String((isRunning = true)),
    LMSGetValue: whileRunning((key) => record[key] ?? ""),
    LMSSetValue: whileRunning((key, value) => {
      if (!allowed[key]?.test(value)) sessionStorage.fault = `${key} = ${value}`;
      record[key] = value;
    }),
    LMSCommit: whileRunning(() => void (sessionStorage.record = JSON.stringify(record))),
    LMSFinish: whileRunning(() => void (isRunning = false)),
  };
}

test(
  "a SCORM package reports completion, and resumes",
  { tag: "@core" },
  async ({ page, site, course }) => {
    await openBuilder(page, site, LESSON);
    const files = unzipSync(await savedFromBuilder(page, "SCORM"));
    const manifest = await page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, "text/xml");
      return {
        version: xml.querySelector("schemaversion").textContent,
        title: xml.querySelector("item > title").textContent,
        files: Array.from(xml.querySelectorAll("file"), (file) => file.getAttribute("href")),
        hasFault: xml.querySelector("parsererror") !== null,
      };
    }, strFromU8(files["imsmanifest.xml"]));
    const listed = Object.keys(files).filter((name) => name !== "imsmanifest.xml");
    expect(manifest).toEqual({ version: "1.2", title: MARKUP, files: listed, hasFault: false });
    expect(strFromU8(files["CREDITS.txt"])).toContain("arXiv:2512.01723");

    await page.addInitScript(installPlatform);
    const content = course.addRaw(files["index.html"]);
    await page.goto(
      course.add(`<iframe title="Lesson" width="800" height="850" src="${content}"></iframe>`),
    );
    const lesson = page.frameLocator("iframe");
    const recorded = (key) =>
      page.evaluate((name) => JSON.parse(sessionStorage.record ?? "{}")[name], key);
    await expect(lesson.locator(".guess")).toBeVisible();
    await expect(lesson.locator("figure")).toBeHidden();
    await commitGuess(lesson);
    await readingIn(lesson);
    await expect.poll(() => recorded("cmi.interactions.0.student_response")).toBe(MARKUP);
    expect(await recorded("cmi.core.lesson_status")).toBe("incomplete");
    await expect(lesson.getByRole("radio")).toHaveCount(0);
    await lesson.getByRole("button", { name: "Next" }).click();
    await lesson.getByRole("radio", { name: "As published" }).check();
    await expect(lesson.locator(".reading")).toContainText("58.8%");
    await expect.poll(() => recorded("cmi.core.lesson_status")).toBe("completed");

    await page.reload();
    await expect(lesson.locator(".reading")).toContainText("58.8%");
    await expect(lesson.getByText("Step 2 of 2")).toBeVisible();
    await expect(lesson.locator(".made")).toContainText(`Your guess: ${MARKUP}`);
    expect(await recorded("cmi.core.session_time")).toBeTruthy();
    expect(await page.evaluate(() => sessionStorage.fault)).toBeUndefined();
  },
);

test("a host page sets values and reads answers", async ({ page, site, course }) => {
  const log = `<script>
    window.events = [];
    for (const name of ["ready", "change", "result", "guess", "step", "complete"]) {
      addEventListener("cliolab-" + name, () => events.push(name));
    }
  </script>`;
  const config = {
    ...LESSON,
    title: "A",
    guess: { question: "How likely?" },
    steps: [{ text: "A" }, { text: "B" }],
  };
  await page.goto(course.add(log + scriptTag(site) + element(config)));
  const embed = page.locator("cliolab-embed");
  const set = (change) =>
    embed.evaluate((found, asked) => found.set(asked).catch((error) => error.message), change);
  await commitGuess(page);
  expect(await set({ controls: { "Weight of commanders": 2, Seed: "7" }, step: 2 })).toMatchObject({
    guess: 12,
    changes: { rule: { commander_weight: 2 }, seed: 7 },
  });
  await expect
    .poll(() => embed.evaluate(({ state }) => state.result?.table.rows.length))
    .toBeGreaterThan(9);
  expect(new Set(await page.evaluate(() => window.events)).size).toBe(6);
  expect(await set({ controls: { "Weight of commanders": 9 } })).toContain("a number from 0 to 3");
  expect(await set({ controls: { Model: "Mine" } })).toContain(
    "one of After the checks, As published",
  );
  expect(await set({ controls: { Luck: 1 } })).toContain("controls.Luck: Expected one of");
  expect((await set({ changes: { seed: 2 }, replace: true })).changes).toEqual({ seed: 2 });
  expect(await set({ step: 3 })).toContain("step: Expected a number from 1 to 2");
  expect(await embed.evaluate((found) => found.reset())).toMatchObject({
    changes: {},
    guess: 12,
    step: 1,
  });
});

test("the manual's host pages work", async ({ page, site, course }) => {
  const folder = new URL(".", frameUrl(site, {})).href;
  for (const index of [0, 1, 2]) {
    const example = exampleIn("embedding.md", "html", index);
    await page.goto(course.add(example.replaceAll("https://SITE/v/RELEASE/", folder)));
    if (index === 0) await commitGuess(page);
    await expect(page.locator(index === 0 ? ".reading" : "output")).toContainText("58.8%");
  }
});

test("a frame answers only the page around it", async ({ page, site, course }) => {
  const frame = `<iframe title="Figure" width="700" height="700" src="${frameUrl(site, { figure: "contest-battle" })}"></iframe>`;
  const log = `<script>window.heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;
  await page.goto(
    course.add(`${log}${frame}<iframe title="Other" src="${course.add("")}"></iframe>`),
  );
  await readingIn(page.frames()[1]);
  await page.frames()[2].evaluate(() => {
    parent.frames[0].postMessage({ cliolab: 1, type: "set", change: { preset: "published" } }, "*");
  });
  await page.frames()[1].getByRole("button", { name: "Swap roles" }).click();
  await expect(page.frames()[1].locator(".reading")).toContainText("51.");
  expect((await page.evaluate(() => window.heard)).filter((message) => message.state)).toEqual([]);
});

for (const room of ["combat", "africa", "hannibal", "what-if", "network"]) {
  test(`the lesson on ${room} hands over each control that it names`, async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 800 });
    await page.goto(`${site.url}teach/`);
    await page.locator(`.rooms a[href="${room}/"]`).click();
    const embed = page.locator("cliolab-embed");
    await embed.scrollIntoViewIfNeeded();
    await commitGuess(embed);
    for (const [index, { controls = [] }] of (
      await embed.evaluate(({ config }) => config.steps)
    ).entries()) {
      const parts = controls.map((name) =>
        embed
          .locator("legend, .label, button")
          .filter({ hasText: new RegExp(`^\\s*${name}\\b|^${name}`) })
          .first(),
      );
      if (index > 0) {
        for (const part of parts) await expect(part).toBeHidden();
        await embed.getByRole("button", { name: "Next" }).click();
      }
      for (const part of parts) await expect(part).toBeVisible();
    }
    await expect.poll(() => embed.evaluate(({ state }) => state.complete)).toBe(true);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const title = await page.locator("h1").textContent();
    await page.getByRole("link", { name: "Use or adapt" }).click();
    await expect(page.getByLabel("Title")).toHaveValue(title);
  });
}
