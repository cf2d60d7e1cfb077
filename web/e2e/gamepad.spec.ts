import { PRACTICE, route } from "./support/blocks";
import { expect, test } from "./support/fixtures";
import { button, figure, freezeTime, openSettings, panel } from "./support/play";

const [A, X, START, UP, LEFT] = [0, 2, 9, 12, 14];

/** Opens a page with a pad plugged in and the clock stopped. */
async function open(page, address, mapping = "standard") {
  await page.addInitScript((mapping) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { id: "A pad", index: 1, mapping, buttons, axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  }, mapping);
  await page.clock.install();
  await page.goto(address);
  await expect(button(page, "Play")).toBeVisible();
  await freezeTime(page);
}

/** Holds each set of buttons in turn, and then none. */
async function push(page, ...sets) {
  for (const set of [...sets, []]) {
    await page.evaluate((down) => {
      pad.buttons = pad.buttons.map((_, number) => ({ pressed: down.includes(number) }));
    }, set);
    await page.clock.runFor(60);
  }
}

function unplug(page) {
  return page.evaluate(() => {
    window.pad = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
}

test("a gamepad starts, steers, drops and pauses, and unplugging it pauses", async ({ page }) => {
  await open(page, PRACTICE);
  await push(page, [A]);
  await push(page, [LEFT], [LEFT, UP]);
  await expect(route(page)).toHaveText("Tap left");
  await expect(figure(page, "Pieces")).toHaveText("0");
  await push(page, [UP]);
  await expect(figure(page, "Pieces")).toHaveText("1");
  await push(page, [START]);
  await expect(panel(page, "Paused")).toBeVisible();
  await push(page, [START]);
  await expect(panel(page, "Paused")).toBeHidden();
  await unplug(page);
  await expect(panel(page, "Paused")).toBeVisible();
});

test("unplugging pauses a match against the computer", async ({ page }) => {
  await open(page, "/sandtris/computer");
  await page.clock.resume();
  await button(page, "Play").click();
  await expect(page.locator(".match-status h1")).toHaveText("Round 1");
  await unplug(page);
  await expect(panel(page, "Paused")).toBeVisible();
});

test("a button can be rebound, and stays so", async ({ page }) => {
  await open(page, PRACTICE);
  await openSettings(page, "Gamepad");
  await page.getByRole("button", { name: "Hard drop, button 1: Up" }).click();
  await push(page, [X]);
  await expect(page.getByRole("dialog")).toContainText('no longer does "Half turn"');
  await page.reload();
  await button(page, "Play").click();
  await push(page, [UP], [], [X]);
  await expect(figure(page, "Pieces")).toHaveText("1");
  await push(page, [UP], [], [LEFT]);
  await expect(route(page)).toHaveText("Tap left");
  await expect(figure(page, "Pieces")).toHaveText("1");
});

test("a pad with no standard mapping does only what it has been told to", async ({ page }) => {
  await open(page, PRACTICE, "");
  await expect(panel(page, "Start")).toContainText("Choose its buttons in Settings");
  await openSettings(page, "Gamepad");
  await page.getByRole("button", { name: "Left, button 1" }).click();
  await push(page, [7]);
  await expect(page.getByRole("button", { name: "Left, button 1: Button 7" })).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Play").click();
  await push(page, [UP], [], [LEFT], [], [7]);
  await expect(route(page)).toHaveText("Tap left");
  await expect(figure(page, "Pieces")).toHaveText("0");
});
