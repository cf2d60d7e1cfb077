import { MARATHON_LINE } from "../e2e/support/blocks";
import { expect as expectSoon, test } from "../e2e/support/fixtures";
import { createRoom, play, status, tokens } from "../e2e/support/four";
import { button, figure, panel, press, saveSettings } from "../e2e/support/play";
import { GAUGES, Gauges, SAMPLES } from "./gauges";

const MINUTES = Number(process.env.ENDURANCE_MINUTES ?? 0);
const TRIPS = 50;
/** Longer than a sound, an announcement or an unused worker lasts. */
const REST_MS = 12_000;
/** Small, so that several games can be drawn in software at once. */
const WINDOW = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** It counts and does not time, so it can wait for a busy machine. */
const expect = expectSoon.configure({ timeout: 120_000 });

const link = (page, name) => page.getByRole("link", { name });
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

async function openMeasured(visitor, address, renderer = "flat") {
  const page = await visitor("about:blank", WINDOW);
  await saveSettings(page, "preferences", { soundOn: { blocks: true, sand: true, four: true } });
  await saveSettings(page, "sand", { renderer });
  const gauges = await Gauges.fitTo(page);
  await page.goto(address);
  return { page, gauges };
}

/** Scatters pieces at a person's pace until the game is over. */
async function playOut(page, turns) {
  while (await button(page, "Pause").isEnabled()) {
    await press(page, `${pick(turns)} ${pick(["left", "right"])}*${pick([0, 1, 2, 3, 4, 5])} drop`);
    await page.waitForTimeout(600);
  }
  await expect(panel(page, "Result")).toBeVisible();
}

const openColumns = (page) => page.locator(".columns:not([inert]) [aria-disabled=false]");

/** Each opens its game, and returns the gauges and a function that plays it once to the end. */
const GAMES = {
  async "Block Fall"(visitor) {
    const { page, gauges } = await openMeasured(visitor, `/blocks${MARATHON_LINE.query}`);
    await expect(panel(page, "Start")).toBeVisible();
    async function playOnce() {
      await press(page, `KeyR ${MARATHON_LINE.keys}`);
      await expect(figure(page, "Lines")).toHaveText("1");
      await playOut(page, ["up", "KeyZ", "KeyA", "KeyC"]);
    }
    return { page, gauges, playOnce };
  },

  async Sandtris(visitor) {
    const { page, gauges } = await openMeasured(visitor, "/sandtris");
    async function playOnce() {
      await page.getByRole("button", { name: /^Play( again)?$/ }).click();
      await playOut(page, ["up", "KeyZ"]);
    }
    return { page, gauges, playOnce };
  },

  async "Four in a Row, against the computer"(visitor) {
    const { page, gauges } = await openMeasured(visitor, "/four/computer");
    async function playOnce() {
      if (await tokens(page).count()) await button(page, "Play again").click();
      await expect(status(page)).toHaveText("Your turn");
      while ((await status(page).innerText()).includes("Your turn")) {
        const count = await tokens(page).count();
        await pick(await openColumns(page).all()).click();
        await expect(tokens(page)).not.toHaveCount(count);
        await page.waitForTimeout(1_500);
        await expect(status(page)).not.toHaveText("Thinking…");
      }
    }
    return { page, gauges, playOnce };
  },

  async "Four in a Row, online"(visitor) {
    const { page, gauges } = await openMeasured(visitor, "/four");
    const pair = [page, await visitor(await createRoom(page, "10+0"), WINDOW)];
    async function playOnce() {
      if (await tokens(page).count()) {
        await button(pair[0], "Rematch").click();
        await button(pair[1], "Accept").click();
        pair.reverse();
      }
      await expect(status(pair[0])).toHaveText("Your turn");
      for (const moves of ["77", "66", "12", "12", "12", "1"]) {
        await play(pair, moves);
        await page.waitForTimeout(4_000);
      }
      await expect(status(pair[0])).toContainText("You win");
    }
    return { page, gauges, playOnce };
  },
};

test("endurance: a long sitting at each game", async ({ visitor }) => {
  test.skip(MINUTES === 0, "ENDURANCE_MINUTES says how long");
  test.setTimeout((MINUTES + 20) * 60_000);
  async function endure([name, open]) {
    const { page, gauges, playOnce } = await open(visitor);
    let [games, playedMs] = [0, 0];
    const minutes = () => `${(playedMs / 60_000).toFixed(1)} minutes`;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      do {
        const start = Date.now();
        await playOnce();
        games += 1;
        playedMs += Date.now() - start;
      } while (playedMs < (MINUTES * 60_000 * sample) / SAMPLES);
      await page.waitForTimeout(REST_MS);
      await gauges.sample();
      console.log(
        `${name}, after ${games} games and ${minutes()}:`,
        ...Object.values(gauges.latest),
      );
    }
    gauges.print(`${name}: ${games} games in ${minutes()}`);
    expect.soft(gauges.latest["audio contexts"], `${name} has sound`).toBe(1);
    expect.soft(gauges.growing, name).toEqual([]);
  }
  // One game that fails does not cost the others their figures.
  const sittings = Object.entries(GAMES).map(endure);
  await Promise.allSettled(sittings);
  await Promise.all(sittings);
});

async function dropAndLeave(page) {
  await page.getByRole("button", { name: /^(Play|Resume)$/ }).click();
  await press(page, "KeyR left drop");
  await link(page, "All games").click();
}

/** Each goes from a game's first page, through a little play, back to the hub. */
const VISITS = {
  "Block Fall": dropAndLeave,

  async Sandtris(page) {
    await expect(page.locator("[data-renderer=voxel]")).toBeVisible();
    await dropAndLeave(page);
  },

  async "Four in a Row"(page) {
    await expect(panel(page, "Online")).toBeVisible();
    await link(page, "Computer").click();
    await expect(status(page)).toBeVisible();
    if (await tokens(page).count()) await button(page, "New game").click();
    await openColumns(page).first().click();
    await expect(tokens(page)).toHaveCount(2);
    await link(page, "Lobby").click();
    await link(page, "All games").click();
  },
};

test(`endurance: ${TRIPS} trips between the hub and the games`, async ({ visitor }) => {
  test.setTimeout(30 * 60_000);
  const { page, gauges } = await openMeasured(visitor, "/", "voxel");
  let loads = 0;
  page.on("load", () => loads++);
  const visits = Object.entries(VISITS);
  for (let trip = 1; trip <= TRIPS; trip++) {
    const [name, visit] = visits[trip % visits.length];
    await link(page, new RegExp(`^${name}`)).click();
    await visit(page);
    await expect(page.locator(".demo-canvas > div :is(canvas, svg)")).toHaveCount(4);
    if (trip % (TRIPS / SAMPLES) > 0) continue;
    await page.waitForTimeout(REST_MS);
    await gauges.sample();
  }
  gauges.print(`${TRIPS} trips`);
  expect(loads, "a reload would hide any leak").toBe(0);
  expect(gauges.growing).toEqual([]);
});

/** Keeps one more of everything that is measured. */
async function leak() {
  // A module with nothing but an exported memory of two pages.
  const module = "\0asm\x01\0\0\0\x05\x03\x01\0\x02\x07\x0a\x01\x06memory\x02\0";
  const kept = [
    Array.from({ length: 50_000 }, Math.random),
    await WebAssembly.instantiate(Uint8Array.from(module, (byte) => byte.charCodeAt(0))),
    document.body.cloneNode(true),
    new GainNode(new AudioContext()),
    document.createElement("canvas").getContext("webgl2"),
    new Worker("/idle.js"),
    new WebSocket(`ws://${location.host}/api/v1/socket`),
  ];
  addEventListener("resize", () => kept);
}

test("endurance: every gauge notices a leak", async ({ visitor }) => {
  const { page, gauges } = await openMeasured(visitor, "/four");
  await expect(panel(page, "Online")).toBeVisible();
  const idle = { contentType: "text/javascript", body: "globalThis.alive = () => []" };
  await page.context().route("**/idle.js", (route) => route.fulfill(idle));
  for (let sample = 0; sample < SAMPLES; sample++) {
    await Promise.all([page.waitForEvent("worker"), page.evaluate(leak)]);
    await gauges.sample();
  }
  expect(gauges.growing).toEqual(GAUGES);
});
