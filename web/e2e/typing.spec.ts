// Keys that are meant for a text field or a chat never reach a game.

import { PRACTICE } from "./support/blocks";
import { expect, STILL, test } from "./support/fixtures";
import { column, createRoom, status, tokens } from "./support/four";
import { button, panel, press, startGame } from "./support/play";

test.use(STILL);

test("digits typed with the focus on a chat's button play no column", async ({ page, visitor }) => {
  await page.goto("/four");
  await visitor(await createRoom(page), STILL);
  await expect(status(page)).toHaveText("Your turn");
  await button(page, "Send").focus();
  await press(page, "Digit1");
  await column(page, 4).click();
  await expect(tokens(page)).toHaveCount(1);
  await expect(column(page, 4)).toHaveAccessibleName(/Pink/);
});

test("keys pressed in the pause menu's link do not restart or resume", async ({ page }) => {
  await startGame(page, PRACTICE);
  await press(page, "drop KeyP");
  await page.getByLabel("Fumen link to this field").focus();
  await press(page, "KeyR KeyP Escape");
  await expect(panel(page, "Paused")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
