import { expect } from "@playwright/test";
import { panel, press } from "./play";

/** Opens a solo game, and waits until it has seeds from the server. */
export async function openRanked(page, address) {
  await page.goto(address);
  await expect(page.getByRole("button", { name: "Daily" })).toBeEnabled();
}

/** Drops pieces until the game is over, and returns the result's headline figure. */
export async function topOut(page) {
  const pause = page.locator(".corner.right > :last-child");
  await expect(pause).toBeEnabled();
  while (await pause.isEnabled()) await press(page, "drop");
  return panel(page, "Result").locator(".headline dd").first().innerText();
}
