import { expect, PHONE, STILL, test } from "./support/fixtures";
import { column, createRoom, OUTAGE, play, status, tokens, use } from "./support/four";
import { button, freezeTime, link, press } from "./support/play";

const verdicts = (page) => page.locator(".verdict");

/** Plays whichever column the hints ring as best. */
async function followHint(page) {
  await page.locator(".columns button:has([data-best=true])").first().click();
}

/** Solves the puzzle on the board by asking for each move. */
async function solveWithHelp(page) {
  const canAsk = button(page, "Show the move").and(page.locator(":enabled"));
  for (;;) {
    await expect(canAsk.or(button(page, "Next puzzle"))).toBeVisible();
    if (await button(page, "Next puzzle").isVisible()) return;
    await canAsk.click();
    await expect(status(page)).toContainText("Play column");
    await column(page, (await status(page).innerText()).match(/column (\d)/)[1]).click();
    await expect(status(page)).not.toContainText("Play column");
  }
}

test("the computer replies, undo takes back both moves, and a reload keeps the game", async ({
  page,
}) => {
  await page.goto("/four");
  await link(page, "Computer").click();
  await page.getByLabel("Perfect", { exact: true }).check();
  await press(page, "Digit4");
  await expect(tokens(page)).toHaveCount(2);
  await page.reload();
  await expect(tokens(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(tokens(page)).toHaveCount(0);

  await page.getByLabel("Computer first").check();
  await expect(column(page, 4)).toHaveAccessibleName("Column 4: from the bottom Pink");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("hints stay on, and beat Perfect from a won position", async ({ page }) => {
  await page.goto("/four/computer?moves=4455");
  await page.getByLabel("Perfect").check();
  await button(page, "Hints").click();
  await expect(column(page, 3)).toHaveAccessibleName(/wins in 2/);
  await followHint(page);
  await expect(tokens(page)).toHaveCount(6);
  await followHint(page);
  await expect(status(page)).toHaveText("You win");
});

test("analysis labels every column, follows typed moves, and names a bad one", async ({ page }) => {
  await page.goto("/four/analysis");
  const [far, near] = ["loses in 20", "loses in 21"];
  await expect(verdicts(page)).toHaveText([far, near, "draw", "wins in 21", "draw", near, far]);

  await page.getByLabel("Moves").fill("1 2, 1 2, 1");
  await expect(verdicts(page).nth(3)).toHaveText("loses in 1");
  await expect(page).toHaveURL(/moves=12121$/);
  await button(page, "Previous move").click();
  await button(page, "Next move").click();
  await expect(tokens(page)).toHaveCount(5);

  await page.getByLabel("Moves").fill("449");
  await expect(page.getByRole("alert")).toContainText("Move 3 ('9') cannot be played");
  await expect(tokens(page)).toHaveCount(2);
});

test("analysis opens a finished game's link, and refuses a live one or any other", async ({
  page,
  visitor,
}) => {
  const host = await visitor("/four", STILL);
  const room = await createRoom(host);
  const guest = await visitor(room, STILL);
  await expect(status(host)).toHaveText("Your turn");
  await page.goto("/four/analysis?moves=44");
  const box = page.getByLabel("Moves");
  await box.fill(room);
  await expect(page.getByRole("alert")).toHaveText("That game has not finished yet.");
  await box.fill("example.org/watch?v=4453");
  await expect(page.getByRole("alert")).toContainText("That link holds no moves");

  await play([host, guest], "1212121");
  await expect(status(guest)).toContainText("Four in a row");
  await box.fill(room.replace("http://", ""));
  await expect(tokens(page)).toHaveCount(7);
  await expect(page).toHaveURL(/moves=1212121$/);
  await button(page, "Previous move").click();
  await expect(box).toHaveValue("121212");

  await page.goto(`/four/review?moves=${encodeURIComponent(room)}`);
  await expect(status(page)).toContainText("Move 6 threw it away");
});

test("quick presses on one column of Analysis each play a move", async ({ page }) => {
  await page.goto("/four/analysis");
  await expect(verdicts(page).nth(3)).toHaveText("wins in 21");
  await page.clock.install();
  await freezeTime(page);
  await column(page, 4).focus();
  await press(page, "Enter*4");
  await expect(tokens(page)).toHaveCount(4);
});

test("a question is withdrawn when the position changes", async ({ page }) => {
  await page.addInitScript(() => {
    // The worker hears nothing of this position, so it never answers.
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      window.sent.push(message);
      if (message.args?.[0] !== "44") post.call(this, message);
    };
  });
  await page.goto("/four/analysis?moves=44");
  await expect(page.locator(".verdict[data-result=unknown]")).toHaveCount(7);
  await column(page, 4).click();
  await expect(status(page)).toContainText("Pink wins in 19");
  const sent = await page.evaluate(() => window.sent);
  const ids = (keep) => sent.filter(keep).map((message) => message.id);
  expect(ids((it) => it.type === "cancel")).toEqual(ids((it) => it.args?.[0] === "44"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finished game is reviewed, and tried again from its turning point", async ({ page }) => {
    await page.goto("/four/local");
    await play([page, page], "1414171");
    await use(link(page, "Review"));
    await expect(status(page)).toContainText("Move 6 threw it away");
    await expect(status(page)).toContainText("Yellow played column 7, which loses in 1. Column 1");
    await expect(page.locator(".advice")).toHaveCount(2);
    await page.getByLabel("Who was winning").fill("0");
    await expect(status(page)).toContainText("Move 1 was a mistake");
    await page.getByLabel("Who was winning").fill("5");

    await use(link(page, "Try from here"));
    await expect(status(page)).toHaveText("Your turn");
    await use(column(page, 1));
    await expect(tokens(page)).toHaveCount(7);
  });
});

test("a puzzle explains a wrong move, takes it back, and leads to the next", async ({ page }) => {
  await page.goto("/four/puzzles?grade=easy");
  await expect(status(page)).toContainText("Yellow wins in 2");
  await column(page, 1).click();
  await expect(status(page)).toContainText(/Column 1 (loses in|only draws)/);
  await expect(tokens(page)).toHaveCount(19);
  await column(page, 5).click();
  await column(page, 7).click();
  await expect(status(page)).toContainText("Solved");
  await page.goto("/four/puzzles?grade=easy");
  await expect(page.getByRole("heading")).toHaveText("Easy puzzle 2");
});

test("the daily puzzle counts days in a row", async ({ page }) => {
  for (const [day, streak] of [
    ["2027-03-01", "1 day"],
    ["2027-03-02", "2 days"],
    ["2027-03-08", "1 day"],
  ]) {
    await page.clock.setFixedTime(new Date(`${day}T12:00Z`));
    await page.goto("/four/puzzles");
    await solveWithHelp(page);
    await expect(status(page)).toContainText(`${streak} in a row`);
  }
});

test("someone in the queue plays the computer until paired, and then gets no hints", async ({
  page,
  visitor,
}) => {
  await page.goto("/four");
  await button(page, "Quick play").click();
  await button(page, "Play the computer while you wait").click();
  await button(page, "Hints").click();
  await expect(verdicts(page)).toHaveCount(7);

  const other = await visitor("/four");
  await other.getByRole("button", { name: "Quick play" }).click();
  await expect(page.getByRole("heading")).toContainText("Room");
  await expect(verdicts(page).or(link(page, "Review"))).toHaveCount(0);
});

test("a solver that fails to load says so, and can be tried again", async ({ page, watchdog }) => {
  watchdog.excuse(OUTAGE);
  await page.route("**/worker-*.js", (route) => route.abort("connectionrefused"));
  await page.goto("/four/analysis?moves=4");
  await expect(status(page)).toContainText("No answer from the solver");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("Pink wins in 20");
});

test("the exported file has the computer, puzzles, analysis and review", async ({
  page,
  server,
}) => {
  await page.goto(server.export("four"));
  await link(page, "Computer").click();
  await column(page, 4).click();
  await expect(tokens(page)).toHaveCount(2);
  await link(page, "Menu").click();
  await link(page, "Puzzles").click();
  await expect(status(page)).toContainText("Only one move wins");
  await page.goBack();
  await link(page, "Analysis").click();
  await page.getByLabel("Moves").fill("1414171");
  await link(page, "Review").click();
  await page.reload();
  await expect(status(page)).toContainText("Move 6 threw it away");
});
