import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, PHONE, test } from "./support/fixtures";
import { OUTAGE } from "./support/four";
import { button, figure, nextFrame, panel, press } from "./support/play";
import { openRanked, topOut } from "./support/runs";

const fixture = (name) => join(import.meta.dirname, "../../crates/referee/tests/replays", name);
const board = (page) => page.locator(".blocks");
const timeline = (page) => page.getByRole("slider", { name: "Time" });

async function openFile(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Replay").click();
  await (await chooser).setFiles(file);
}

test("a real run reaches the leaderboard, and another browser watches it to the same score", async ({
  page,
  visitor,
}) => {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  const score = await topOut(page);
  await page.getByRole("link", { name: "#1 today · #1 this week · #1 all time" }).click();
  await expect(page.locator(".leaderboard [aria-current=true] b")).toHaveText(score);

  const other = await visitor("/leaderboards", PHONE);
  await other.getByRole("link", { name: score }).tap();
  // It plays to its end by itself.
  await expect(button(other, "Play replay")).toBeVisible();
  await expect(figure(board(other), "Score")).toHaveText(score);
  await expect(button(other, "Take over")).toBeDisabled();
});

test("a run whose answer is lost is sent again after a reload, and counts once", async ({
  page,
  watchdog,
}) => {
  watchdog.excuse(OUTAGE);
  await page.route("**/api/v1/runs", async (route) => {
    await route.fetch();
    await route.abort("connectionreset");
  });
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  const score = await topOut(page);
  await expect(panel(page, "Result")).toContainText("It will be ranked when the arcade answers");

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("/leaderboards");
  await expect(page.locator(".leaderboard b")).toHaveText([score]);
  // The board has the run from its first sending, and waits only briefly for the second.
  const waiting = () => page.evaluate(() => JSON.parse(localStorage["plummet.outbox"]).runs);
  await expect.poll(waiting).toEqual([]);
  await page.getByRole("link", { name: "Your profile" }).click();
  await expect(panel(page, "Recent runs").getByRole("link")).toHaveCount(1);
});

test("with no answer from the server a game starts at once, unranked", async ({ page }) => {
  await page.route("**/api/**", () => {});
  await page.goto("/blocks");
  await button(page, "Play").click();
  await topOut(page);
  await expect(panel(page, "Result")).toContainText("Not ranked");
});

test("a reload and a closed tab bring a game back paused, and still ranked", async ({
  page,
  context,
}) => {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  await press(page, "left*4 drop right*4 drop KeyC");
  await expect(figure(board(page), "Score")).not.toHaveText("0");
  await page.reload();
  await expect(panel(page, "Paused")).toBeVisible();
  const score = await figure(board(page), "Score").innerText();
  expect(Number(score)).toBeGreaterThan(60);
  await page.close();

  const later = await context.newPage();
  await later.goto("/blocks");
  await expect(figure(board(later), "Score")).toHaveText(score);
  await button(later, "Resume").click();
  await topOut(later);
  await expect(later.getByRole("link", { name: "#1 today" })).toBeVisible();
  await later.reload();
  await expect(panel(later, "Start")).toBeVisible();
});

test("a second tab takes a game over, and another mode leaves it waiting", async ({
  page,
  context,
}) => {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  await press(page, "drop drop Escape");
  await expect(panel(page, "Paused")).toBeVisible();
  await nextFrame(page);
  const score = await figure(board(page), "Score").innerText();

  const second = await context.newPage();
  await second.goto("/blocks");
  await expect(panel(page, "Start")).toBeVisible();
  await button(second, "Modes").click();
  await second.getByLabel("Ultra").check();
  await button(second, "Play").click();
  await second.close();

  await button(page, "Continue").click();
  await expect(figure(board(page), "Score")).toHaveText(score);
  const final = await topOut(page);
  await page.getByRole("link", { name: "#1 today" }).click();
  await expect(page.locator(".leaderboard b")).toHaveText([final]);
});

test("a waiting run is held while its player is signed out", async ({
  page,
  context,
  watchdog,
}) => {
  watchdog.excuse(OUTAGE);
  await openRanked(page, "/blocks");
  await page.route("**/api/v1/runs", (route) => route.abort("connectionreset"));
  await button(page, "Play").click();
  const score = await topOut(page);
  const cookies = await context.cookies();
  await context.clearCookies();
  await page.unrouteAll();
  await page.goto("/leaderboards");
  await expect(panel(page, "Standings")).toContainText("Nobody");

  await context.addCookies(cookies);
  await page.reload();
  await expect(page.locator(".leaderboard b")).toHaveText([score]);
});

test("Sandtris comes back too, from a trip to the hub", async ({ page }) => {
  await page.goto("/sandtris?mode=zen");
  await button(page, "Play").click();
  await press(page, "drop");
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: /^Sandtris/ }).click();
  await expect(panel(page, "Paused")).toBeVisible();
});

test("a file is opened, stepped, sought, saved, shared and taken over", async ({
  page,
  visitor,
}) => {
  await page.goto("/blocks");
  await openFile(page, fixture("blocks-sprint.plummet"));
  await button(page, "Pause replay").click();
  await timeline(page).fill("60000");
  await expect(figure(board(page), "To go")).not.toHaveText("40");
  const atOneMinute = await board(page).innerText();
  await press(page, "End");
  await expect(figure(board(page), "To go")).toHaveText("0");
  await timeline(page).fill("60000");
  await expect(board(page)).toHaveText(atOneMinute, { useInnerText: true });
  await button(page, "Next piece").click();
  const landing = await timeline(page).inputValue();
  expect(Number(landing)).toBeGreaterThan(60_000);
  await press(page, "Period Comma");
  await expect(timeline(page)).toHaveValue(landing);

  await button(page, "Share or save").click();
  const download = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const saved = readFileSync(await (await download).path());
  expect(saved).toEqual(readFileSync(fixture("blocks-sprint.plummet")));
  await button(page, "Make a link").click();
  const friend = await visitor(await page.getByLabel("Link to this replay").inputValue());
  await expect(panel(friend, "Replay")).toContainText("Sprint");
  await button(page, "Close").click();

  const toGo = await figure(board(page), "To go").innerText();
  await button(page, "Take over").click();
  await page.reload();
  await expect(panel(page, "Paused")).toContainText("is not ranked");
  await expect(figure(board(page), "To go")).toHaveText(toGo);
  await button(page, "Resume").click();
  await topOut(page);
  await expect(panel(page, "Result")).toContainText("Practice: not ranked");
});

test("a match's replay shows its length, its ending and its real winner", async ({ page }) => {
  const seat = (number) => page.locator(`[data-seat="${number}"]`);
  await page.goto("/blocks");
  // Ada wins two rounds and then forfeits, and Bo has dropped out.
  await openFile(page, "../crates/referee/tests/format-2/match.plummet");
  await expect(panel(page, "Replay")).toContainText("First to 3");
  await press(page, "End");
  await expect(page.locator(".match-status")).toHaveText("Ended by a forfeit");
  await expect(page.locator(".seat-notice")).toHaveText(["Forfeited", "Dropped out", "Winner"]);
  await expect(seat(0).locator(".round-wins")).toHaveAccessibleName("2 of 3 rounds won");
});

test("a replay that will not open says why", async ({ page, watchdog }) => {
  watchdog.excuse(/status of 404/);
  await page.goto("/blocks?replay=nosuchreplay");
  await expect(page.getByRole("alert")).toContainText("There is no replay with that id");
  await button(page, "Back to the game").click();

  const whole = readFileSync(fixture("blocks-dig.plummet"));
  for (const [buffer, cause] of [
    [whole.subarray(0, 100), "cut short"],
    [readFileSync(fixture("sand-zen.plummet")), "This is a replay of Sandtris."],
    [Buffer.alloc(3_000_000), "can have 1000000 bytes"],
  ]) {
    await openFile(page, { name: "run.plummet", mimeType: "text/plain", buffer });
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Back to the game").click();
  }
});

test("the exported Sandtris plays a replay to its pinned score", async ({ page, server }) => {
  await page.goto(server.export("sandtris"));
  await openFile(page, fixture("sand-colour.plummet"));
  await expect(panel(page, "Replay")).toBeVisible();
  await press(page, "End");
  const { result } = JSON.parse(readFileSync(fixture("sand-colour.json"), "utf8"));
  await expect(figure(page, "Score")).toHaveText(result.value.toLocaleString("en"));
});

test("a Sprint is raced against someone's ghost, and then against one's own best", async ({
  page,
}) => {
  await openRanked(page, "/blocks");
  const data = readFileSync(fixture("blocks-sprint.plummet"));
  const { id } = await (await page.request.post("/api/v1/replays", { data })).json();
  await page.clock.install();
  await page.goto(`/blocks?mode=sprint&ghost=${id}`);
  await expect(page.getByRole("checkbox", { name: "Race" })).toBeChecked();
  await button(page, "Play").click();
  await page.clock.fastForward(45_000);
  await expect(panel(page, "Ghost")).toContainText(/−\d+/);

  // A saved game that was left at its last input finishes as soon as it is restored.
  await page.goto("/");
  const saved = JSON.stringify({
    version: 1,
    games: [{ replay: data.toString("base64"), mode: "sprint", page: "1" }],
  });
  await page.evaluate((game) => localStorage.setItem("plummet.blocks-games", game), saved);
  await page.goto("/blocks");
  await expect(panel(page, "Result")).toContainText("New personal best");
  await button(page, "Modes").click();
  await page.getByRole("checkbox", { name: "your best" }).check();
  await button(page, "Play").click();
  await expect(panel(page, "Ghost")).toContainText("Even");
});

test("the daily challenge deals everyone the same, and gives a line to copy", async ({
  page,
  visitor,
}) => {
  const pages = [page, await visitor("/sandtris")];
  await page.goto("/sandtris");
  const dealt = [];
  for (const each of pages) {
    await each.getByRole("button", { name: "Daily" }).click();
    await press(each, "Escape");
    const saved = await each.evaluate(() => JSON.parse(localStorage["plummet.sand-games"]));
    dealt.push(Buffer.from(saved.games[0].replay, "base64").readBigUInt64LE(7));
  }
  expect(dealt[0]).toBe(dealt[1]);

  await button(page, "Resume").click();
  await topOut(page);
  await expect(page.getByLabel("Your result, to share")).toHaveValue(
    /^Sandtris daily \d{4}-\d\d-\d\d · (Timed colour|Speed) [\d,]+ · #1 · 1 day in a row · http/,
  );
  await button(page, "Modes").click();
  await expect(page.getByRole("button", { name: "Daily" })).toContainText("#1 today");
});
