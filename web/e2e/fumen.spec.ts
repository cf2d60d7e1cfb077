import { fieldOf, PRACTICE } from "./support/blocks";
import { expect, test } from "./support/fixtures";
import { button } from "./support/play";

test("Practice offers each page of a link, and the field after the last", async ({ page }) => {
  await page.goto(PRACTICE);
  const link = page.getByLabel("Fumen link to start from");
  const pages = page.getByRole("group", { name: "Page to start from" });
  await link.fill("v115@vhCxOJTtBy");
  await expect(page.getByRole("alert")).toContainText("page 3 is cut short");

  await link.fill("v115@vhCxOJTtBywB");
  await expect(pages).toContainText("After page 3");
  await button(page, "Next page").click();
  await expect(pages).toContainText("Page 1 of 3");
  await button(page, "Next page").click();
  await expect(pages).toContainText(/Page 2 of 3.*outlined O/);
  await link.press("Enter");
  // The I of the first page, alone.
  expect(await fieldOf(page)).toBe("v115@bhzhPeAgH");
});
