import { expect, settledWidget, test } from "./fixtures.ts";

test("the ledger judges on the spot, and opens a room in a claim's state", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}ledger/`);
  await expect(page.getByRole("status")).toContainText(/All \d+ figures are checked/);
  await expect(page.getByRole("heading", { name: "What we left out" })).toHaveCount(4);
  await page.getByRole("button", { name: "does not follow" }).click();
  const row = page.getByRole("row", { name: "equal weights: Germany" });
  await expect(row).toContainText(/\+82\.4%\s+\+108\.97%\s+does not follow/);
  await expect(page.getByRole("row", { name: "Tension factor" })).toHaveCount(0);
  await row.getByRole("link").click();
  await expect(page.locator("cliolab-allocation-shares figure")).toBeInViewport();
  await expect(await settledWidget(page, "cliolab-allocation-shares")).toContainText("+109.0%");
  await expect(page.locator("cliolab-notices")).not.toContainText("link");
});
