import { expect, PHONE, test } from "../e2e/support/fixtures";
import { button, press } from "../e2e/support/play";
import { board, roomOfBots, status } from "../e2e/support/versus";
import { millis, percentile, takeFrames, timeFrames } from "./figures";

test.use({ ...PHONE, deviceScaleFactor: 3 });

/** Spreads the pieces out, so that the player lasts. */
const MOVES = ["left*4", "right*4", "left", "right*2", "left*3"];

for (const seats of [8, 16, 32]) {
  test(`script time on a phone in a match of ${seats}`, async ({ page }) => {
    await page.addInitScript(timeFrames);
    await page.goto("/blocks/versus");
    // With little garbage, and less still for the player, the round is still on at the end.
    const { act } = await roomOfBots(page, { seats, rules: { garbage_percent: 30 } }, { level: 6 });
    await act({ action: "set_handicap", seat: 0, percent: 10, seq: seats + 2 });
    await button(page, "Start").click();
    await expect(status(page)).toHaveText("Round 1");
    await page.waitForTimeout(4_000);
    await takeFrames(page);
    for (let piece = 0; piece < 16; piece++) {
      await press(page, `${MOVES[piece % MOVES.length]} drop`);
      await page.waitForTimeout(1_000);
    }
    const frames = await takeFrames(page);
    await expect(board(page, 0)).toHaveAttribute("data-out", "false");
    const script = frames.map((frame) => frame.script);
    const [median, high] = [0.5, 0.99].map((share) => millis(percentile(script, share)));
    const rate = (1000 * (frames.length - 1)) / (frames.at(-1).at - frames[0].at);
    const left = await page.getByRole("img", { name: /still in/ }).innerText();
    console.log(
      `${seats} seats, ${left.trim()} still in: script time median ${median}, 99th percentile ${high}, at ${rate.toFixed(0)} frames a second`,
    );
  });
}
