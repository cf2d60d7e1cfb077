// A run is ranked unless the player was told otherwise, and no game is thrown away unasked.

import { addPassword } from "./support/accounts";
import { fieldOf, PRACTICE, WELL } from "./support/blocks";
import { expect, test } from "./support/fixtures";
import { column, OUTAGE, seat, status, tokens } from "./support/four";
import { button, figure, link, nextFrame, panel, press, startGame } from "./support/play";
import { openRanked, topOut } from "./support/runs";

const daily = (page) => page.getByRole("button", { name: /^Daily/ });
const score = (page) => figure(page.locator(".blocks"), "Score");
const ownRow = (page) => page.locator(".leaderboard [aria-current=true] b");

async function startRanked(page) {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  await expect(panel(page, "Start")).toBeHidden();
}

/** Drops a piece and pauses, and returns the score. */
async function dropAndPause(page) {
  await press(page, "drop Escape");
  await expect(panel(page, "Paused")).toBeVisible();
  await nextFrame(page);
  await expect(score(page)).not.toHaveText("0");
  return score(page).innerText();
}

test("from the hub to signing out by links alone, every run is ranked", async ({ page }) => {
  test.slow();
  const playLink = page.getByRole("link", { name: "Play", exact: true });
  async function runToLeaderboard(start) {
    await expect(daily(page)).toBeEnabled();
    await expect(button(page, start)).toHaveAccessibleDescription("");
    await button(page, start).click();
    await topOut(page);
    await panel(page, "Result").getByRole("link", { name: "#1" }).click();
    await expect(ownRow(page)).toBeVisible();
  }

  await page.goto("/");
  await link(page, /^Sandtris/).click();
  await runToLeaderboard("Play");
  await playLink.click();
  await runToLeaderboard("Play");
  await page.getByLabel("Daily").check();
  await playLink.click();
  await runToLeaderboard("Play the daily");
  await link(page, "Your profile").click();
  await expect(panel(page, "Recent runs").getByRole("link")).toHaveText([
    /^Daily/,
    /^Classic/,
    /^Classic/,
  ]);
  await addPassword(page, "walker");
  await button(page, "Sign out").click();

  await link(page, /^Block Fall/).click();
  await runToLeaderboard("Play");
  await playLink.click();
  await runToLeaderboard("Play");
});

test("with the server gone, stored seeds rank runs, and then the page warns", async ({
  page,
  watchdog,
}) => {
  watchdog.excuse(OUTAGE);
  await page.goto("/blocks");
  await expect(daily(page)).toBeEnabled();
  await page.route("**/api/**", (route) => route.abort("connectionrefused"));
  await page.reload();
  await expect(button(page, "Play")).toHaveAccessibleDescription("");
  await button(page, "Play").click();
  const first = await topOut(page);
  await expect(panel(page, "Result")).toContainText("It will be ranked");
  await button(page, "Play again").click();
  await press(page, "KeyR*7");
  await expect(page.locator(".toast")).toHaveText("Not ranked: no connection");
  await topOut(page);
  await expect(button(page, "Play again")).toHaveAccessibleDescription("Not ranked: no connection");
  await button(page, "Play again").click();
  await press(page, "Escape");
  await button(page, "Modes").click();
  await expect(button(page, "Continue")).toHaveAccessibleDescription("Not ranked");

  await page.goto("/sandtris?daily=today");
  await expect(button(page, "Play the daily")).toHaveAccessibleDescription(/No daily/);
  await button(page, "Play the daily").click();
  await expect(page.locator(".toast")).toHaveText("No daily: no connection");
  await expect(panel(page, "Start")).toBeVisible();

  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto("/");
  await expect(page.locator(".toast")).toContainText(`ranked: Marathon ${first}`);
});

test("a game that is left until its seed has expired says that it is not ranked", async ({
  page,
}) => {
  await startRanked(page);
  await dropAndPause(page);
  await expect(panel(page, "Paused")).not.toContainText("not ranked");
  await page.clock.setFixedTime(Date.now() + 31 * 86_400_000);
  await page.reload();
  await expect(panel(page, "Paused")).toContainText("This game is not ranked");
});

test.describe("with a daily challenge that scores from the first piece", () => {
  /** Block Fall's is an Ultra only one day in three, so the page is told of one. */
  async function dealUltra(page, change = (run) => run) {
    const sent = [];
    await page.route("**/api/v1/seeds", async (route) => {
      const json = await (await route.fetch()).json();
      const daily = { ...json.daily, mode: "ultra", seed: json.seeds.pop() };
      await route.fulfill({ json: { ...json, daily } });
    });
    await page.route("**/api/v1/runs", async (route) => {
      const json = await (await route.fetch()).json();
      sent.push(json.run);
      const run = change({ ...json.run, board: "daily" });
      await route.fulfill({ json: { run, ranks: json.ranks.slice(0, 1), streak: 1 } });
    });
    await page.goto("/blocks");
    await daily(page).click();
    await expect(async () => {
      await press(page, "drop");
      await expect(score(page)).not.toHaveText("0", { timeout: 300 });
    }).toPass();
    return sent;
  }
  test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

  test("a try that is restarted is sent", async ({ page }) => {
    const sent = await dealUltra(page);
    const points = await dropAndPause(page);
    await button(page, "Restart").click();
    await expect.poll(() => sent.map(({ result }) => String(result.value))).toEqual([points]);
  });

  test("a try that ends after midnight claims no place today", async ({ page }) => {
    await dealUltra(page, (run) => ({ ...run, day: run.day - 1 }));
    await topOut(page);
    await expect(page.locator(".rank-line")).toHaveText(/^#1\son\s\d{4}-\d\d-\d\d · 1 day/);
    await expect(page.locator(".rank-line a")).toHaveCount(0);
  });
});

test("the restart key asks before it gives up a paused game, whose score is sent", async ({
  page,
}) => {
  await startRanked(page);
  const points = await dropAndPause(page);
  await press(page, "KeyR");
  await expect(panel(page, "Paused")).toContainText("Press restart (R) again");
  await expect(score(page)).toHaveText(points);
  await press(page, "KeyR");
  await expect(score(page)).toHaveText("0");
  await page.goto("/leaderboards");
  await expect(ownRow(page)).toHaveText(points);
});

test("a link, a start level and a taken-over replay each leave an older game waiting", async ({
  page,
}) => {
  await startRanked(page);
  await press(page, "drop drop");
  const points = await dropAndPause(page);

  await page.goto("/blocks?seed=55");
  await expect(button(page, "Play")).toHaveAccessibleDescription(/Not ranked/);
  await press(page, "Enter drop left*3 drop right*4 drop");
  await expect(figure(page, "Lines")).toHaveText("1");

  await page.goto("/blocks");
  await button(page, "Modes").click();
  await page.getByRole("slider", { name: "Start at level" }).fill("5");
  await button(page, "Play").click();
  await expect(figure(page, "Level")).toHaveText("5");

  await page
    .locator("[type=file]")
    .setInputFiles("../crates/referee/tests/replays/blocks-marathon.plummet");
  await button(page, "Pause replay").click();
  await page.getByRole("slider", { name: "Time" }).fill("30000");
  await button(page, "Take over").click();
  await expect(panel(page, "Paused")).toContainText("taken over");
  const lines = await figure(page, "Lines").innerText();
  await button(page, "Restart").click();
  await press(page, "Escape");
  await expect(panel(page, "Paused")).toContainText("taken over");
  await expect(figure(page, "Lines")).toHaveText(lines);

  await page.goto("/leaderboards");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(panel(page, "Start")).toBeVisible();
  await page.getByRole("slider", { name: "Start at level" }).fill("1");
  await expect(button(page, "New game")).toBeVisible();
  await button(page, "Continue").click();
  await expect(score(page)).toHaveText(points);
  await topOut(page);
  await expect(link(page, "#1 today")).toBeVisible();
});

test("Practice takes a new field over an older game, and restarts on it after a reload", async ({
  page,
}) => {
  await startGame(page, PRACTICE);
  await dropAndPause(page);
  await button(page, "Modes").click();
  await page.getByLabel("Fumen link to start from").fill(WELL);
  await button(page, "Play").click();
  await dropAndPause(page);
  await page.reload();
  await button(page, "Restart").click();
  expect(await fieldOf(page)).toBe(WELL);
});

for (const game of ["blocks", "sandtris"]) {
  test(`a match of ${game} against the computer outlasts a reload`, async ({ page, context }) => {
    const pace = (seat) => figure(page.locator(`[data-seat="${seat}"]`), "PPS");
    await page.goto(`/${game}/computer`);
    await button(page, "Play").click();
    await expect(pace(1)).not.toHaveText("0.00");
    await expect(async () => {
      await press(page, "drop");
      await expect(pace(0)).not.toHaveText("0.00", { timeout: 1_000 });
    }).toPass();
    const saved = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
    for (let saves = 0; saves < 2; saves++) {
      const before = await saved();
      await expect.poll(saved).not.toBe(before);
    }
    await page.reload();
    await expect(panel(page, "Paused")).toBeVisible();
    for (const seat of [0, 1]) await expect(pace(seat)).not.toHaveText("0.00");
    await button(page, "Levels").click();
    await page.reload();
    await button(page, "Continue").click();
    await button(page, "Resume").click();
    const paused = await pace(0).textContent();
    await expect(pace(0)).not.toHaveText(paused);

    await (await context.newPage()).goto(page.url());
    await expect(panel(page, "Play the computer")).toBeVisible();
  });
}

test("Four in a Row keeps a computer game that a link replaces, and names who was beaten", async ({
  page,
}) => {
  await page.goto("/four/computer");
  await page.getByLabel("Beginner", { exact: true }).check();
  await column(page, 1).click();
  await expect(tokens(page)).toHaveCount(2);
  await page.goto("/four/analysis?moves=4455");
  await link(page, "Play from here").click();
  await column(page, 3).click();
  await expect(tokens(page)).toHaveCount(6);

  await page.getByLabel("Perfect", { exact: true }).check();
  const isBlocked = /Yellow/.test(await column(page, 2).getAttribute("aria-label"));
  await column(page, isBlocked ? 6 : 2).click();
  await expect(status(page)).toHaveText("You win");
  await expect(seat(page, "second")).toContainText("Beginner");
  await page.getByLabel("Master", { exact: true }).check();
  await expect(status(page)).toHaveText("Your turn");

  await button(page, "Back to your earlier game").click();
  await expect(column(page, 1)).toHaveAccessibleName(/Pink/);
  await expect(tokens(page)).toHaveCount(2);
});
