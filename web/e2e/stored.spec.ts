// What each version of the browser's storage holds must open in every later release.

import { readFileSync } from "node:fs";
import { playerOf } from "./support/accounts";
import { expect, test } from "./support/fixtures";
import { tokens } from "./support/four";
import { button, figure, panel } from "./support/play";

const SAMPLE = JSON.parse(readFileSync(new URL("stored/version-1.json", import.meta.url), "utf8"));

test("version 1, from before players had slots, goes whole to the browser's player", async ({
  page,
}) => {
  await page.request.post("/api/v1/guests", { data: {} });
  await page.goto("/");
  await page.evaluate((sample) => {
    for (const [key, value] of Object.entries(sample)) localStorage[key] = JSON.stringify(value);
  }, SAMPLE);
  const player = await playerOf(page);

  await page.goto("/blocks");
  await expect(panel(page, "Paused")).toBeVisible();
  await expect(figure(page, "Score")).toHaveText("72");
  await expect(figure(page, "Best")).toHaveText("12,345");
  await button(page, "Modes").click();
  await page.getByLabel("Ultra").check();
  await expect(button(page, "New game")).toBeVisible();

  await page.goto("/four/computer");
  await expect(tokens(page)).toHaveCount(4);
  await expect(page.getByLabel("Club", { exact: true })).toBeChecked();
  await page.goto("/four/puzzles?grade=easy");
  await expect(page.getByRole("heading")).toHaveText("Easy puzzle 7");
  await page.goto("/four");
  await expect(button(page, "Muted players: 1")).toBeVisible();
  expect(await playerOf(page)).toEqual(player);
});
