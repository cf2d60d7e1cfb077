import { expect, test } from "@playwright/test";
import { button, panel, press } from "./play";

export const board = (page, seat) => page.locator(`[data-seat="${seat}"]`);
export const status = (page) => page.locator(".match-status h1");

/** Hard-drops at the left wall until `done` is on the page, which loses either game soon. */
export async function playBadly(page, done) {
  // Dry sand clears itself at first, so Sandtris takes over a minute to lose.
  test.setTimeout(test.info().timeout + 120_000);
  await expect(async () => {
    await press(page, "left*9 drop");
    await expect(done).toBeVisible({ timeout: 120 });
  }).toPass({ intervals: [0], timeout: 180_000 });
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

/** Has the page's player open a room of Block Fall, and fill all but `free` of its seats with bots. */
export async function roomOfBots(page, terms, { level = 1, free = 0 } = {}) {
  const post = async (path, data) => {
    const response = await page.request.post(`/api/v1/versus/matches${path}`, { data });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  };
  await expect(page.getByRole("link", { name: /^Rating \d/ })).toBeVisible();
  const { id, seats } = await post("", { game: "blocks", first_to: 1, ...terms });
  const act = (action) => post(`/${id}/actions`, action);
  for (let seat = 1 + free; seat < seats; seat++) await act({ action: "add_bot", level });
  await page.goto(`/versus/${id}`);
  return { id, act };
}
