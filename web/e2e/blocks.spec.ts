import { readFileSync } from "node:fs";
import {
  fieldOf,
  MARATHON_LINE,
  PRACTICE,
  RETRO_LINE,
  stackToTheTop,
  WELL,
} from "./support/blocks";
import { expect, test } from "./support/fixtures";
import { button, figure, freezeTime, panel, press, scrolls, startGame, tray } from "./support/play";

async function playMarathon(page, address) {
  await page.goto(address + MARATHON_LINE.query);
  await expect(page.getByRole("list", { name: "Controls" })).toContainText("Hard drop");
  await press(page, "KeyG");
  await expect(tray(page, "Next").getByRole("img").first()).toHaveAccessibleName("J");
  await press(page, MARATHON_LINE.keys);
  await expect(figure(page, "Lines")).toHaveText("1");

  await press(page, "KeyP");
  await expect(panel(page, "Paused")).toBeVisible();
  const score = await figure(page, "Score").textContent();
  await press(page, "drop KeyP");
  await expect(panel(page, "Paused")).toBeHidden();
  await expect(figure(page, "Score")).toHaveText(score);

  await stackToTheTop(page, panel(page, "Result"));
  await expect(panel(page, "Result")).toContainText("New personal best");
  expect(await scrolls(page)).toBe(false);
  await press(page, "Enter");
  await expect(panel(page, "Result")).toBeHidden();
  await expect(figure(page, "Score")).toHaveText("0");
}

test("Marathon: clear a line, pause, lose and restart", async ({ page }) => {
  await playMarathon(page, "/blocks");
  await page.reload();
  await button(page, "Modes").click();
  await expect(panel(page, "Start")).toContainText(/Your best: \d/);
});

test("the exported file does the same, at 800x640 and with no request", async ({
  page,
  server,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewportSize({ width: 800, height: 640 });
  const file = server.export("blocks");
  await playMarathon(page, file);
  expect(requests).toEqual([file + MARATHON_LINE.query]);

  await press(page, "KeyP");
  await button(page, "Modes").click();
  for (const mode of ["Practice", "Marathon", "Retro"]) {
    await page.getByLabel(mode, { exact: true }).check();
    expect(await panel(page, "Start").evaluate((it) => it.scrollHeight > it.clientHeight)).toBe(
      false,
    );
  }
});

test("the page offers that same file", async ({ page, server }) => {
  await page.goto("/blocks");
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("block-fall.html");
  const exported = readFileSync(new URL(server.export("blocks")));
  expect(readFileSync(await download.path()).equals(exported)).toBe(true);
});

test("Retro: clear a line, pause, lose and restart", async ({ page }) => {
  await page.goto(`/blocks${RETRO_LINE.query}`);
  const board = page.getByRole("img", { name: "The board" });
  expect(await board.boundingBox()).toMatchObject({ width: 400, height: 720 });
  await button(page, "Start").click();
  await press(page, RETRO_LINE.keys);
  await expect(figure(page, "Lines")).toHaveText("1");

  await button(page, "Pause").click();
  await expect(page.getByRole("status")).toHaveText("Paused");
  await button(page, "Start").click();
  await stackToTheTop(page, page.getByText("Game over"));

  await press(page, "drop*3");
  await expect(page.getByText("Game over")).toBeVisible();
  await button(page, "Statistics").click();
  await expect(page.getByRole("list", { name: "Clears" })).toHaveText("1 Single");
  await button(page, "Close").click();

  await button(page, "New Game").click();
  await expect(figure(page, "Lines")).toHaveText("0");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a Space still held from the last drop does not skip the result", async ({ page }) => {
  await startGame(page, "/blocks?seed=55");
  await stackToTheTop(page, panel(page, "Result"));
  await page.keyboard.down("Space");
  await button(page, "Play again").focus();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(panel(page, "Result")).toBeVisible();
  await page.mouse.click(100, 500);
  await expect(figure(page, "Score")).toHaveText("0");
});

test("Sprint counts down, and its clock stops while the window is not in focus", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/blocks?mode=sprint");
  await expect(panel(page, "Start")).toBeVisible();
  await freezeTime(page);
  await press(page, "Enter");
  await page.clock.runFor(1_400);
  await expect(figure(page, "Time")).toHaveText("0:00.000");
  await page.clock.runFor(1_334);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.clock.runFor(60_000);
  await expect(panel(page, "Paused")).toBeVisible();
  await expect(figure(page, "Time")).toHaveText("0:01.234");
});

test("Practice starts from a pasted link, names a quad, and undoes it", async ({ page }) => {
  await page.goto(PRACTICE);
  const link = page.getByLabel("Fumen link to start from");
  await link.fill("https://example.org/?v110@7eEf");
  await link.press("Enter");
  await expect(page.getByRole("alert")).toContainText("version 110");

  await link.fill(` https://example.org/fumen/?m${WELL.slice(1, 20)}? ${WELL.slice(20)} `);
  await link.press("Enter");
  await press(page, "up drop");
  await expect(page.locator(".callout")).toContainText("Quad");
  expect(await fieldOf(page)).not.toBe(WELL);
  await press(page, "KeyU");
  await expect(figure(page, "Lines")).toHaveText("0");
  expect(await fieldOf(page)).toBe(WELL);
});

test("Practice points out a longer way round", async ({ page }) => {
  await startGame(page, PRACTICE);
  await press(page, "left*3 drop");
  await expect(panel(page, "Finesse hint")).toContainText(/Took 3.*Hold left/);
  await expect(figure(page, "Faults")).toHaveText("1");
});

test("sound is off until it is turned on", async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.contexts++;
      }
    };
  });
  await startGame(page, "/blocks");
  await press(page, "drop");
  await expect(figure(page, "Score")).not.toHaveText("0");
  expect(await page.evaluate(() => window.contexts)).toBe(0);
  await button(page, "Turn sound on").click();
  await expect.poll(() => page.evaluate(() => window.contexts)).toBe(1);
});

test("a record score is kept even if its game is abandoned", async ({ page }) => {
  await page.clock.install();
  await page.goto("/blocks");
  await expect(panel(page, "Start")).toBeVisible();
  await freezeTime(page);
  await press(page, "Enter drop KeyR");
  await page.clock.runFor(100);
  await expect(figure(page, "Best")).toHaveText("38");
});
