// A casual player's way through the arcade: a lesson, an ending, a shared result and a return.

import { expect, PHONE, STILL, test } from "./support/fixtures";
import { button, figure, panel, press } from "./support/play";
import { openRanked, topOut } from "./support/runs";
import { board, playBadly } from "./support/versus";

const lesson = (page) => page.getByRole("complementary", { name: "Lesson" });

test("a first game teaches the keys in turn, and a skipped lesson stays away", async ({ page }) => {
  await page.goto("/blocks");
  await button(page, "Play").click();
  await expect(button(page, "Pause")).toBeEnabled();
  for (const [words, key] of [
    ["Move with", "left"],
    ["Rotate with", "up"],
    ["Drop with", "drop"],
  ]) {
    await expect(lesson(page)).toContainText(words);
    await expect(async () => {
      await press(page, key);
      await expect(lesson(page)).not.toContainText(words, { timeout: 300 });
    }).toPass();
  }
  await button(page, "Skip").click();
  await expect(lesson(page)).toBeHidden();

  await page.goto("/blocks?mode=sprint");
  await button(page, "Play").click();
  await expect(button(page, "Pause")).toBeEnabled();
  await expect(lesson(page)).toBeHidden();
});

test("a phone is taught with fingers, up to a first win", async ({ visitor }) => {
  const page = await visitor("/four/local", PHONE);
  await expect(lesson(page)).toContainText("Tap a column");
  await press(page, "Digit4");
  await expect(lesson(page)).toContainText("Line up four");
  await press(page, "Digit4 Digit3 Digit3 Digit5 Digit2 Digit6");
  await expect(page.locator(".toast")).toContainText("That is all there is to it");
  await expect(lesson(page)).toBeHidden();
});

test("on plain HTTP, a result is saved as a picture and beaten by its link", async ({
  visitor,
  server,
}) => {
  const lan = server.url.replace("127.0.0.1", "arcade.test");
  const ada = await visitor(lan, STILL);
  await openRanked(ada, `${lan}/blocks`);
  await button(ada, "Play").click();
  const score = await topOut(ada);
  await button(ada, "Share").click();
  const saving = ada.waitForEvent("download");
  await button(ada, "Save the picture").click();
  expect((await saving).suggestedFilename()).toBe("blocks.png");
  const link = await ada.getByLabel("Link to beat this").inputValue();

  const ben = await visitor(link, STILL);
  await expect(panel(ben, "Start")).toContainText("You get the same pieces.");
  await expect(panel(ben, "Start")).toContainText(new RegExp(`Beat .+: ${score}`));
  await expect(ben.locator('meta[property="og:title"]')).toHaveAttribute(
    "content",
    new RegExp(score),
  );
  await panel(ben, "Start").getByRole("button", { name: /^Play/ }).click();
  const answer = await topOut(ben);
  await expect(panel(ben, "Result").locator(".headline dd")).toHaveText([answer, score]);
});

test("a daily earns an achievement, and starts a streak on the hub", async ({ visitor }) => {
  const page = await visitor("/", STILL);
  // Each of Sandtris's dailies is played for points, and so has a result however it ends.
  await page.getByRole("link", { name: /^Today's Sandtris challenge/ }).click();
  await expect(page.getByRole("button", { name: /^Daily/ })).toBeEnabled();
  await panel(page, "Start").getByRole("button", { name: /^Play/ }).click();
  await topOut(page);
  await expect(page.locator(".toast", { hasText: "Achievement:" })).toBeVisible();

  await page.goto("/");
  await expect(page.getByRole("img", { name: "1 day in a row" })).toBeVisible();
  await page.goto("/players/me");
  await expect(page.getByText(/^[1-9]\d* of \d+ achievements/).first()).toBeVisible();
  const locked = panel(page, "Looks").getByRole("button", { name: /^Locked/ });
  await locked.first().click();
  await expect(locked.first()).toHaveAttribute("aria-pressed", "false");
});

test("endless colour is ranked, and colour is played against the computer", async ({ visitor }) => {
  const page = await visitor("/", STILL);
  await openRanked(page, "/sandtris");
  await page.getByRole("radio", { name: "Endless colour" }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Play").click();
  await topOut(page);
  await expect(figure(panel(page, "Result"), "Clears")).toHaveText(/^\d+$/);
  await expect(panel(page, "Result")).toContainText("#1 today");

  await page.goto("/sandtris/computer");
  await button(page, "Standard rules").click();
  await page.getByRole("radio", { name: "Colour" }).check();
  await button(page, "Use these rules").click();
  await button(page, "Play").click();
  await expect(board(page, 1)).toBeVisible();
  await playBadly(page, panel(page, "Result"));
});
