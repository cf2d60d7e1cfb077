import { expect, test } from "./support/fixtures";
import { column, status } from "./support/four";
import { button, press, startGame } from "./support/play";

/** Does to a page's text what Chromium's translator does, but leaves it in English. */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.parentElement.translate)) {
      const font = document.createElement("font");
      font.textContent = text.data;
      text.replaceWith(font);
    }
  });
}

test("figures and messages go on changing in a translated page", async ({ page }) => {
  await startGame(page, "/blocks");
  await translate(page);
  await press(page, "drop");
  await expect(page.locator(".main-figure dd")).not.toHaveText("0");

  await page.goto("/four/local");
  for (const side of ["Pink", "Yellow", "Pink"]) {
    await expect(status(page)).toHaveText(`${side} to move`);
    await translate(page);
    await column(page, 1).click();
  }

  await page.goto("/four");
  await button(page, "Quick play").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await translate(page);
  await expect(page.getByRole("timer")).not.toHaveText(await page.getByRole("timer").innerText());
});
