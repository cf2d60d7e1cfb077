// Safari's rules for the history and for audio, applied to Chromium.

import { expect, STILL, test } from "./support/fixtures";
import { createRoom, status, tokens } from "./support/four";
import { freezeTime } from "./support/play";

test.use(STILL);

/** Opens Analysis with the clock stopped, and steps back and forth until a rewrite has to wait. */
async function outrunTheAddress(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    let calls = 0;
    history.replaceState = (...terms) => {
      if (++calls > 100) throw new DOMException("More than 100 times", "SecurityError");
      replace(...terms);
    };
  });
  await page.goto("/four/analysis?moves=445");
  await expect(tokens(page)).toHaveCount(3);
  await freezeTime(page);
  await page.evaluate(async () => {
    for (const way of [...Array(60).fill(["Left", "Right"]).flat(), "Left", "Left"]) {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: `Arrow${way}`, bubbles: true }),
      );
      await new Promise((rendered) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = rendered;
        port2.postMessage(0);
      });
    }
  });
  await expect(tokens(page)).toHaveCount(1);
  await expect(page).not.toHaveURL(/moves=4$/);
}

test("the address catches up with a held arrow key", async ({ page }) => {
  await outrunTheAddress(page);
  await page.clock.runFor(500);
  await expect(page).toHaveURL(/moves=4$/);
});

test("a rewrite that is waiting outlasts a reload", async ({ page }) => {
  await outrunTheAddress(page);
  await page.reload();
  await expect(page).toHaveURL(/moves=4$/);
  await expect(tokens(page)).toHaveCount(1);
});

test("a rewrite that is waiting stays with its own page", async ({ page }) => {
  await outrunTheAddress(page);
  await page.getByRole("link", { name: "Review" }).click();
  await page.clock.runFor(1_000);
  await expect(page).toHaveURL("/four/review?moves=4");
  await page.goBack();
  await expect(page).toHaveURL("/four/analysis?moves=4");
});

test("an opponent's arrival is heard, since audio was started during a gesture", async ({
  page,
  visitor,
}) => {
  await page.addInitScript(() => {
    window.audio = { startedInGesture: [], notes: 0 };
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        audio.startedInGesture.push(/^(click|key|touch)/.test(window.event?.type));
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      audio.notes++;
      start.call(this, at);
    };
  });
  await page.goto("/four");
  const room = await createRoom(page);
  expect(await page.evaluate(() => audio)).toEqual({ startedInGesture: [true], notes: 0 });
  await visitor(room, STILL);
  await expect(status(page)).toHaveText("Your turn");
  await expect.poll(() => page.evaluate(() => audio.notes)).toBeGreaterThan(0);
  expect(await page.evaluate(() => audio.startedInGesture)).toEqual([true]);
});
