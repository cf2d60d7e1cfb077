import { expect } from "@playwright/test";
import { button, panel, press } from "./play";

export const board = (page, seat) => page.locator(`[data-seat="${seat}"]`);
export const status = (page) => page.locator(".match-status h1");

/** Hard-drops at the left wall until `done` is on the page, which loses either game soon. */
export async function playBadly(page, done) {
  await expect(async () => {
    await press(page, "left*9 drop");
    await expect(done).toBeVisible({ timeout: 120 });
  }).toPass({ intervals: [0], timeout: 90_000 });
}

export async function openRoom(page, choose = async () => {}) {
  await button(page, "Create room").click();
  await page.getByRole("slider", { name: "Rounds to win" }).fill("1");
  await choose();
  await button(page, "Open the room").click();
  await expect(panel(page, "Invitation")).toBeVisible();
}

export async function startedMatch(visitor, lobby, device) {
  const host = await visitor(lobby, device);
  await openRoom(host);
  const guest = await visitor(host.url(), device);
  await expect(panel(guest, "Players")).toContainText("2 of 2");
  await button(host, "Start").click();
  for (const page of [host, guest]) await expect(status(page)).toHaveText("Round 1");
  return [host, guest];
}
