import { expectAccessible } from "./support/accessibility";
import { fieldOf, PRACTICE } from "./support/blocks";
import { expect, STILL, STILL_PHONE, test } from "./support/fixtures";
import {
  button,
  figure,
  fingers,
  link,
  panel,
  press,
  saveSettings,
  scrolls,
  startGame,
  tray,
} from "./support/play";
import { openRanked, topOut } from "./support/runs";

/** Seed 55 deals I, J, L, S. The J takes too many keys, and the S leaves holes. */
const SLOPPY = "drop left*3 drop right*4 drop left*2 drop";

const grade = (page) => panel(page, "Review").getByRole("heading");
const picture = (page, name) => page.getByRole("img", { name });

/** The middle of a cell of the well, and a cell's width. */
async function cellAt(page, x, y) {
  const well = await page.locator(".well").boundingBox();
  const size = well.width / 10;
  return [well.x + (x + 0.5) * size, well.y + well.height - (y + 0.5) * size, size];
}

/** Makes every exercise the same one, each time the test runs. */
async function fixRandomness(page) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (values) => values.fill(typeof values[0] === "bigint" ? 7n : 7);
  });
}

async function reviewSloppyGame(page, address) {
  await startGame(page, `${address}?mode=marathon&seed=55`);
  await press(page, SLOPPY);
  await topOut(page);
  await button(page, "Review").click();
  await expect(grade(page)).toHaveText("Best");
}

test("a review by keyboard names a hole, grades another try, and ends with habits", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await reviewSloppyGame(page, "/blocks");
  await press(page, "right");
  await expect(page.locator(".review-fault")).toHaveText(
    "PressedTap leftTap leftTap leftShorterHold left",
  );
  await press(page, "right");
  // Grades come a few at a time, and the key leads only to a mistake that has been found.
  await expect(button(page, "Next mistake")).toBeEnabled();
  await press(page, "ArrowDown");
  await expect(panel(page, "Review")).toContainText(/Inaccuracy.*Piece 4 of.*Made a hole/);
  await expect(picture(page, "A better placement").locator("g")).toHaveCount(3);
  await expectAccessible(page);

  await page.reload();
  await expect(grade(page)).toHaveText("Inaccuracy");
  await press(page, "Enter");
  await expect(grade(page)).toHaveText("Your turn");
  await press(page, "right*5 drop");
  await expect(panel(page, "Review")).toContainText(/Best.*In the game: Inaccuracy/);

  await press(page, "End");
  const habits = page.getByRole("list", { name: "The habits that cost most" });
  await expect(habits.getByRole("listitem").first()).toContainText("Making holes");
  await link(page, "Drill for this: Burying holes").click();
  await expect(panel(page, "Downstack")).toBeVisible();
  expect(await page.evaluate(() => localStorage["plummet.drills"])).toContain("J00011020");
});

test("a review by touch, with its statistics", async ({ visitor }) => {
  const page = await visitor("/", STILL_PHONE);
  await reviewSloppyGame(page, "/blocks");
  const hand = await fingers(page);
  const timeline = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  await hand.tap([timeline.x + timeline.width - 4, timeline.y + 20]);
  await expect(grade(page)).toHaveText("What to work on");
  await page.getByRole("button", { name: /^Making holes/ }).tap();
  await expect(grade(page)).toHaveText("Blunder");
  await fingers(page);
  await button(page, "Try from here").tap();
  const [x, y] = await cellAt(page, 5, 14);
  await hand.stroke([x, y], [x, y + 150], 60);
  await expect(panel(page, "Review")).toContainText(/^Blunder.*In the game: Blunder/);
  expect(await scrolls(page)).toBe(false);

  await button(page, "Statistics").tap();
  await expect(page.getByRole("list", { name: "Clears" })).toHaveText("1 Single");
  await expect(page.getByLabel("Fumen link to the whole game")).toHaveValue(/\?v115@/);
});

test("the single file reviews and drills too", async ({ page, server }) => {
  const file = server.export("blocks");
  await reviewSloppyGame(page, file);
  await button(page, "Back").click();
  await button(panel(page, "Result"), "Modes").click();
  await page.getByRole("radio", { name: "Practice" }).check();
  await link(page, "Drills").click();
  await link(page, "Albatross").click();
  await expect(picture(page, "Where the pieces go").locator("g")).toHaveCount(6);
});

test("any board of a match's file can be reviewed", async ({ page }) => {
  await page.goto("/blocks");
  await page.locator("[type=file]").setInputFiles("../crates/referee/tests/matches/blocks.plummet");
  await button(page, "Review").click();
  const pieces = page.getByText(/^Piece 1 of/);
  await expect(grade(page)).not.toHaveText("Thinking…");
  const first = await pieces.innerText();
  await page.getByRole("combobox", { name: "Player" }).selectOption({ index: 1 });
  await expect(page).toHaveURL(/round=1&seat=2/);
  await expect(pieces).not.toHaveText(first);
});

test("a result has statistics against the best, and the profile has trends", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const fetched = [];
  page.on("worker", (worker) => fetched.push(worker.url()));
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  await topOut(page);
  await expect(page.locator(".rank-line")).toContainText("#1");
  await button(page, "Play again").click();
  await press(page, "left right drop");
  await topOut(page);
  expect(fetched).toEqual([]);
  await button(page, "Statistics").click();
  const dialog = page.getByRole("dialog", { name: "Statistics" });
  await expect(figure(dialog, "Finesse")).toHaveText(/^[89]\d%$/);
  await expect(dialog.getByText("Your best").first()).toBeVisible();
  await expectAccessible(page);

  await expect(page.locator(".rank-line")).toContainText("#1");
  await page.goto("/players/me");
  await page.getByRole("radio", { name: "Finesse" }).check();
  await expect(picture(page, /^From 100% to [89]\d%, at best 100%$/)).toBeVisible();
});

test("Back from a review returns to its result, which is not sent again", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/runs") && sent.push(request));
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  const score = await topOut(page);
  await expect(link(page, "#1 today")).toBeVisible();
  await button(page, "Review").click();
  await expect(panel(page, "Review")).toBeVisible();
  await button(page, "Back").click();
  await expect(panel(page, "Result").locator(".headline dd")).toHaveText(score);
  await link(page, "#1 today").click();
  await expect(panel(page, "Standings")).toContainText(score);
  expect(sent).toHaveLength(1);

  // A link asks for a new game.
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(panel(page, "Start")).toBeVisible();
});

test("Sprint and Dig come in other lengths, each with its board", async ({ page }) => {
  await page.goto("/blocks?mode=dig");
  await page.getByRole("radio", { name: "100 rows" }).check();
  await expect(figure(page, "To go")).toHaveText("100");
  await page.getByRole("radio", { name: "Sprint" }).check();
  await page.getByRole("radio", { name: "20 lines" }).check();
  await expect(figure(page, "To go")).toHaveText("20");
  await link(page, "Ranks").click();
  await expect(page.getByRole("radio", { name: "Sprint 20" })).toBeChecked();
});

test("the lab by mouse and keyboard: paint, undo, a queue, a perfect clear and its odds", async ({
  visitor,
}) => {
  const page = await visitor("/", STILL);
  await startGame(page, PRACTICE);
  await button(page, "Edit").click();
  for (const y of [0, 1]) {
    await page.mouse.move(...(await cellAt(page, 0, y)).slice(0, 2));
    await page.mouse.down();
    await page.mouse.move(...(await cellAt(page, 5, y)).slice(0, 2));
    await page.mouse.up();
  }
  await press(page, "KeyU");
  expect(await fieldOf(page)).toBe("v115@bhF8NeAgH");
  await press(page, "KeyY");
  await button(page, "Mirror").click();
  expect(await fieldOf(page)).toBe("v115@VhF8DeF8JeAgH");

  await button(page, "Queue").click();
  await page.getByLabel("Pieces or pattern").fill("o,*p9");
  await press(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("from 1 to 7");
  await page.getByLabel("Pieces or pattern").fill("o, o, s z s z s");
  await press(page, "Enter");
  await button(page, "Done").click();
  await button(page, "Solve").click();
  await expect(picture(page, "Solve").locator("g")).toHaveCount(2);
  await expectAccessible(page);

  await button(page, "Odds").click();
  await page.getByLabel("Pieces or pattern").fill("[OS],[OZ]");
  await page.getByRole("radio", { name: /^2 rows/ }).check();
  await button(page, "Find the odds").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("25.00% 1 of 4, with hold");
  await expectAccessible(page);
  await press(page, "Escape");
  await press(page, "left*4 drop left*2 drop");
  await expect(page.locator(".callout")).toContainText("Perfect clear");
  await expect(page.getByText("No perfect clear with the pieces in sight")).toBeVisible();
  await page.reload();
  await expect(figure(page, "Lines")).toHaveText("2");
});

test("the lab by touch: a quiz's pieces are dealt, and a finger paints and erases", async ({
  visitor,
}) => {
  const page = await visitor(PRACTICE, STILL_PHONE);
  await page
    .getByLabel("Fumen link to start from")
    .fill("v115@bhB8ReAgWXAFLDmClcJSAVjiSAVG88AYn88AZndBA");
  await button(page, "Play").tap();
  await expect(tray(page, "Hold").getByRole("img")).toHaveAccessibleName("O");
  await expect(tray(page, "Next").getByRole("img").first()).toHaveAccessibleName("Z");
  await button(page, "Edit").tap();
  const hand = await fingers(page);
  await hand.stroke(await cellAt(page, 9, 3), await cellAt(page, 9, 0), 60);
  await hand.tap((await cellAt(page, 0, 0)).slice(0, 2));
  await expect(figure(page, "Pieces")).toHaveText("0");
  expect(await fieldOf(page)).toBe("v115@GhA8IeA8IeA8AeA8GeA8JeAgH");

  await page.reload();
  await button(page, "Restart").tap();
  await expect(tray(page, "Hold").getByRole("img")).toHaveAccessibleName("O");
});

for (const [way, device] of [
  ["keyboard", STILL],
  ["touch", STILL_PHONE],
]) {
  test(`the finesse drill repeats a weak piece until it is right, by ${way}`, async ({
    visitor,
  }) => {
    const page = await visitor("/", device);
    await fixRandomness(page);
    await page.evaluate(() => {
      localStorage["plummet.drills"] = JSON.stringify({ version: 1, misses: { O30314041: 6 } });
    });
    await page.goto("/blocks/drills");
    await expectAccessible(page);
    await link(page, /^Finesse/).click();
    const status = panel(page, "Finesse").getByRole("status");
    await expect(status).toContainText("Fill the outline");
    const [hand, [x, y, size]] = [await fingers(page), await cellAt(page, 5, 14)];
    const drop = () =>
      way === "touch" ? hand.stroke([x, y], [x, y + 150], 60) : press(page, "drop");
    await drop();
    await expect(page.locator(".drill-route")).toHaveText("Fewest keysTap left");
    await expect(status).toContainText("Fill the outline");
    await (way === "touch" ? hand.stroke([x, y], [x - 1.2 * size, y], 400) : press(page, "left"));
    await drop();
    await expect(panel(page, "Finesse")).toContainText("1 solved");
    await link(page, "Drills").click();
    await page.reload();
    await expect(link(page, /^Finesse/)).toContainText("1 solved");
  });
}

test("an opener's help fades with success, and comes back with failure", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fixRandomness(page);
  await saveSettings(page, "drills", { mastery: { tki: 2 } });
  await page.goto("/blocks/drills?drill=tki");
  const outlines = picture(page, "Where the pieces go").locator("g");
  await expect(panel(page, "TKI")).toContainText(/only its shape is drawn.*This bag allows TKI/);
  await expect(outlines).toHaveCount(1);
  await expectAccessible(page);
  await press(page, "up drop");
  await expect(outlines).toHaveCount(6);

  await link(page, "Drills").click();
  await link(page, /^T-spins/).click();
  await button(page, "Show").click();
  await expect(outlines).toHaveCount(1);
  await page.getByRole("radio", { name: "Level 2" }).check();
  await expect(panel(page, "T-spins")).toContainText("with 2 pieces to go");
});
