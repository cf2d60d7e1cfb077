import { EventEmitter, once } from "node:events";
import { expect, PHONE, test } from "./support/fixtures";
import { createRoom, status } from "./support/four";
import { button, link, panel, press } from "./support/play";
import { openRanked, topOut } from "./support/runs";

test("a page that many lead to goes back to the last one, or else to the hub", async ({ page }) => {
  await page.goto("/sandtris");
  await link(page, "Ranks").click();
  await link(page, "Your profile").click();
  await expect(panel(page, "Account")).toBeVisible();
  await page.reload();
  await button(page, "Back").click();
  await expect(page.getByRole("heading", { name: "Leaderboards" })).toBeVisible();
  await button(page, "Back").click();
  await expect(panel(page, "Start")).toContainText("Sandtris");

  await page.goto("/leaderboards");
  await expect(link(page, "All games")).toBeVisible();
  // Chromium can drop the history's state if a reload overtakes the page's rewrite of its address.
  await expect(page).toHaveURL(/leaderboards\?/);
  await page.reload();
  await link(page, "All games").click();
  await expect(page).toHaveURL("/");
});

test("Escape closes a replay to the list that opened it, even after a reload", async ({ page }) => {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  const score = await topOut(page);
  await link(page, "#1 today").click();
  await link(page, score).click();
  await expect(panel(page, "Replay")).toBeVisible();
  await page.reload();
  await expect(panel(page, "Replay")).toBeVisible();
  await press(page, "Escape");
  await expect(panel(page, "Standings")).toContainText(score);
});

test("a match from a file outlasts a reload, and Escape closes it", async ({ page }) => {
  await page.goto("/blocks");
  await page.locator("[type=file]").setInputFiles("../crates/referee/tests/matches/blocks.plummet");
  await expect(page).toHaveURL("/versus/replay");
  await page.reload();
  await expect(panel(page, "Replay")).toBeVisible();
  await press(page, "Escape");
  await expect(panel(page, "Start")).toBeVisible();
});

test("Enter presses a panel's main button", async ({ page }) => {
  await page.goto("/blocks/computer");
  await expect(panel(page, "Play the computer")).toBeFocused();
  await press(page, "Enter");
  await button(page, "Pause").click();
  await expect(panel(page, "Paused")).toBeFocused();
  await press(page, "Enter");
  await expect(panel(page, "Paused")).toBeHidden();
});

test("an unknown address takes a room's number", async ({ page, visitor }) => {
  const host = await visitor("/four");
  await createRoom(host);
  await page.goto("/no/such/page");
  const number = await panel(host, "Invitation").locator("strong").innerText();
  await page.getByLabel("Room number or link").fill(number);
  await button(page, "Join").click();
  await expect(status(host)).toHaveText("Your turn");
});

test("what does not exist offers a way on, and no second try", async ({ page, watchdog }) => {
  watchdog.excuse(/404/);
  for (const [address, way] of [
    ["/players/aaaaaaaaaaaa", link(page, "See the leaderboards")],
    ["/versus/aaaaaaaaaaaa/replay", link(page, "See all games")],
    ["/blocks?replay=aaaaaaaaaaaa", button(page, "Back to the game")],
  ]) {
    await page.goto(address);
    await expect(way).toBeVisible();
    await expect(button(page, "Try again")).toHaveCount(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the lobby's buttons stay put while the player and their rating arrive", async ({
    page,
  }) => {
    const gate = new EventEmitter();
    const answered = once(gate, "open");
    await page.route("**/api/v1/session", (route) => answered.then(() => route.continue()));
    await page.goto("/four");
    const rename = page.getByRole("button", { name: "Change your name" });
    await expect(rename).toBeDisabled();
    const heights = () =>
      Promise.all(
        [rename, button(page, "Quick play")].map(async (it) => (await it.boundingBox()).y),
      );
    await page.evaluate(() => document.fonts.ready);
    const before = await heights();
    gate.emit("open");
    await expect(link(page, "Rating 1500?")).toBeVisible();
    expect(await heights()).toEqual(before);
  });
});
