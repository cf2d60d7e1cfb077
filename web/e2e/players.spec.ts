import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { OUTAGE, tokens } from "./support/four";
import { button, panel, press } from "./support/play";
import { openRanked, topOut } from "./support/runs";

async function fillIn(page, fields, action) {
  const dialog = page.getByRole("dialog");
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await button(dialog, action).click();
}

test("a guest adds a password, signs in elsewhere, and downloads and deletes their data", async ({
  page,
  visitor,
  watchdog,
}) => {
  watchdog.excuse(/status of 403/);
  await openRanked(page, "/blocks");
  for (const start of ["Play", "Play again"]) {
    await button(page, start).click();
    await topOut(page);
    await expect(page.getByRole("link", { name: "#1 all time" })).toBeVisible();
  }
  await page.goto("/players/me");
  await expect(panel(page, "Block Fall")).toContainText("Marathon: the last 2 runs");
  const name = await page.getByRole("heading", { level: 1 }).innerText();
  await button(page, "Add a password").click();
  await fillIn(page, { Login: "Stacker", "New password": "four rows at once" }, "Save");
  await expect(panel(page, "Account")).toContainText("“stacker”");

  const other = await visitor("/players/me");
  await button(other, "Sign in").click();
  await fillIn(other, { Login: "stacker", Password: "three rows at once" }, "Sign in");
  await expect(other.getByRole("alert")).toContainText("do not match");
  await fillIn(other, { Password: "four rows at once" }, "Sign in");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText(name);
  const download = other.waitForEvent("download");
  await button(other, "Download my data").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).runs).toHaveLength(2);
  await button(other, "Sign out").click();
  await other.getByRole("link", { name: "Your profile" }).click();
  await expect(panel(other, "Account")).toContainText("You are a guest");

  await button(page, "Delete my data").click();
  await fillIn(page, { Password: "four rows at once" }, "Delete for good");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(panel(page, "Standings")).toContainText("Nobody has a run here yet");
});

test("a page from before an update loads the new one when its files are gone", async ({
  page,
  watchdog,
}) => {
  watchdog.excuse(/status of 404/);
  await page.goto("/leaderboards");
  await expect(panel(page, "Standings")).toContainText("Nobody");
  // As far as this page can tell, the server has another release.
  await page.evaluate(() => {
    document.querySelector("script[type=module]").setAttribute("src", "/assets/index-old.js");
  });
  await page.route("**/assets/ProfilePage-*.js", (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.getByRole("link", { name: "Your profile" }).click();
  await expect(panel(page, "Account")).toBeVisible();
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the solo games and the solver work with no server", async ({ page, server, watchdog }) => {
    await page.goto("/leaderboards");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    watchdog.excuse(OUTAGE);
    await devtools.send("Network.clearBrowserCache");
    await server.kill();
    for (const path of ["/blocks", "/sandtris"]) {
      await page.goto(path);
      await button(page, "Play").click();
      await press(page, "drop Escape");
      await expect(panel(page, "Paused")).toBeVisible();
    }
    await page.goto("/four/computer");
    await expect(button(page, "Hints")).toBeVisible();
    await press(page, "Digit4");
    await expect(tokens(page)).toHaveCount(2);
  });
});
