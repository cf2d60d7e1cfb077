import { expect } from "@playwright/test";
import { button, press } from "./play";

/** Seed 55 deals I, J, L, S, which lie side by side with these keys. */
export const MARATHON_LINE = { query: "?seed=55", keys: "drop left*3 drop right*4 drop" };
/** In Retro, seed 10 deals I, I, O. */
export const RETRO_LINE = {
  query: "?mode=retro&seed=10",
  keys: "left*3 drop right drop right*4 drop",
};

/** Sixteen grey rows with a well in column 5. */
export const WELL =
  "v115@FfE8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeD8JeAgH";

export const PRACTICE = "/blocks?mode=practice&seed=55";

/** The fumen data of the Practice field, read from the pause menu. */
export async function fieldOf(page) {
  await button(page, "Pause").click();
  const link = await page.getByLabel("Fumen link to this field").inputValue();
  await button(page, "Resume").click();
  return link.split("?")[1];
}

/** The keys that Practice suggests for the piece's place, which tell where the piece is. */
export function route(page) {
  return page.getByRole("region", { name: "Finesse hint" }).locator(".route");
}

export async function stackToTheTop(page, gameOver) {
  await expect(async () => {
    await press(page, "drop*15");
    await expect(gameOver).toBeVisible({ timeout: 1_500 });
  }).toPass();
}
