// Each game, played briefly in the system's Firefox and WebKitGTK.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Server } from "../e2e/support/server";
import { withFirefox, withWebKit } from "./drivers";
import { KEYS, Tab } from "./tab";

const { left, right, up, drop } = KEYS;
const PLAY = ".panel .primary";
const TOKENS = ".board .token";
/** Forty moves in which nobody wins. */
const LONG_GAME = "1212123434345656562121214343436565657777";

for (const [name, withBrowser] of [
  ["Firefox", withFirefox],
  ["WebKit", withWebKit],
]) {
  const test = base.extend({
    arcade: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
      async ({}, use) => {
        const [server, home] = [new Server(), mkdtempSync(join(tmpdir(), "plummet-browser-"))];
        await server.start();
        try {
          await withBrowser(home, (send) => use({ tab: new Tab(send), url: server.url }));
        } finally {
          await server.dispose();
          rmSync(home, { recursive: true, maxRetries: 5 });
        }
      },
      { scope: "worker", timeout: 120_000 },
    ],
    open: async ({ arcade: { tab, url } }, use) => {
      await use(async (path) => {
        await tab.open(url + path);
        return tab;
      });
      expect(await tab.errors()).toBe("");
    },
  });

  test(`${name}: Block Fall clears a line`, async ({ open }) => {
    const tab = await open("/blocks?mode=practice&seed=55");
    await tab.click(PLAY);
    await expect.poll(() => tab.count(PLAY)).toBe(0);
    // The later pieces go to the walls, so it does not matter if a slow tap repeats.
    await tab.press(drop, ...Array(5).fill(left), drop, ...Array(5).fill(right), drop);
    await expect.poll(() => tab.figure("Lines")).toBe(1);
    expect(await tab.litPixels("canvas.glass")).toBeGreaterThan(500);
  });

  test(`${name}: Sandtris pours sand until rows clear`, async ({ open }) => {
    const tab = await open("/sandtris?mode=zen&seed=55");
    await tab.click(PLAY);
    await expect.poll(() => tab.count(PLAY)).toBe(0);
    const turns = [Array(10).fill(left), Array(10).fill(right), [up]];
    let turn = 0;
    await expect(async () => {
      await tab.press(...turns[turn++ % turns.length], drop);
      expect(await tab.figure("Score")).toBeGreaterThan(0);
    }).toPass({ intervals: [300], timeout: 60_000 });
    await expect.poll(() => tab.litPixels(".sand-field canvas:last-of-type")).toBeGreaterThan(500);
  });

  test(`${name}: the computer answers in Four in a Row`, async ({ open }) => {
    const tab = await open("/four/computer");
    await tab.click(".columns button:nth-child(4)");
    await expect.poll(() => tab.count(TOKENS)).toBe(2);
    await tab.press("3");
    await expect.poll(() => tab.count(TOKENS)).toBe(4);
  });

  test(`${name}: a move is played online, and the answer comes over the socket`, async ({
    open,
    arcade: { url },
  }) => {
    async function post(path, body, token) {
      const headers = { "Content-Type": "application/json" };
      if (token) headers.Authorization = `Bearer ${token}`;
      const options = { method: "POST", headers, body: JSON.stringify(body) };
      const response = await fetch(`${url}/api/v1/${path}`, options);
      expect(response.ok, path).toBe(true);
      return response.json();
    }
    const { token } = await post("guests", {});
    const { id } = await post("four/games", { starts: "opponent" }, token);
    const tab = await open(`/four/${id}`);
    await expect.poll(() => tab.text(".four-status")).toContain("Your turn");
    await tab.press("4");
    await expect(() => post(`four/games/${id}/moves`, { ply: 1, column: 4 }, token)).toPass({
      timeout: 20_000,
    });
    await expect.poll(() => tab.count(TOKENS)).toBe(2);
  });

  test(`${name}: Analysis outlasts a held arrow key`, async ({ open }) => {
    const tab = await open(`/four/analysis?moves=${LONG_GAME}`);
    await expect.poll(() => tab.count(TOKENS)).toBe(40);
    // The driver's keys come too slowly to reach WebKit's limit of 100 rewrites of the address.
    await tab.evaluate(async () => {
      for (const way of Array(75).fill(["Left", "Right"]).flat()) {
        const repeat = { key: `Arrow${way}`, repeat: true, bubbles: true };
        document.body.dispatchEvent(new KeyboardEvent("keydown", repeat));
        await new Promise((rendered) => setTimeout(rendered));
      }
    });
    await tab.press(left, left);
    await expect.poll(() => tab.count(TOKENS)).toBe(38);
    await expect
      .poll(() => tab.evaluate(() => location.search))
      .toBe(`?moves=${LONG_GAME.slice(0, 38)}`);
  });
}
