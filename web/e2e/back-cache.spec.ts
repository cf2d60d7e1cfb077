// Browsers keep a page alive for Back, which Playwright turns off for every other test.

import config from "../playwright.config";
import { addPassword } from "./support/accounts";
import { expect, test } from "./support/fixtures";
import { button } from "./support/play";

test.use({
  launchOptions: {
    ...config.use.launchOptions,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

test("Back after signing out does not show the last player's page", async ({ page }) => {
  await page.goto("/players/me");
  await addPassword(page, "first");
  await page.evaluate(() => {
    window.isKept = true;
  });
  await button(page, "Sign out").click();
  await expect(page.getByRole("link", { name: /^Sandtris/ })).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const read = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression })).result.value;
  // Playwright waits for a load, and a page from the cache has none.
  await read("history.back()");
  await expect.poll(() => read("window.isKept && document.title")).toMatch(/^You signed out/);
});
