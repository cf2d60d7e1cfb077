import { readFileSync } from "node:fs";
import { PRACTICE, WELL } from "../e2e/support/blocks";
import { expect, PHONE, test } from "../e2e/support/fixtures";
import { button, figure, panel, press, saveSettings, startGame } from "../e2e/support/play";
import { millis, percentile, takeFrames, timeFrames } from "./figures";

test("sand step in WebAssembly", async ({ page }) => {
  const module = readFileSync(process.env.SAND_BENCH_WASM).toString("base64");
  const results = await page.evaluate(async (module) => {
    const bytes = Uint8Array.from(atob(module), (byte) => byte.charCodeAt(0));
    const { run } = (await WebAssembly.instantiate(bytes)).instance.exports;
    const micros = (percent, asBytes) => {
      const runs = Array.from({ length: 15 }, () => {
        const start = performance.now();
        const steps = run(percent, asBytes, asBytes ? 100 : 1_000);
        return ((performance.now() - start) * 1000) / steps;
      });
      return runs.toSorted((a, b) => a - b)[7];
    };
    return [50, 75].map((percent) => [percent, micros(percent, false), micros(percent, true)]);
  }, module);
  for (const [percent, planes, bytes] of results) {
    const times = `bit planes ${planes.toFixed(2)} us, bytes ${bytes.toFixed(2)} us`;
    console.log(`Sand step, ${percent}% full: ${times}, ${(bytes / planes).toFixed(1)}x`);
  }
});

for (const [encoding, host] of [
  ["Brotli", "127.0.0.1"],
  ["gzip", "arcade.test"],
]) {
  for (const [name, path, renderer] of [
    ["Block Fall", "/blocks", "flat"],
    ["Sandtris", "/sandtris", "flat"],
    ["Sandtris and Three.js", "/sandtris", "voxel"],
  ]) {
    test(`transfer of ${name} with ${encoding}`, async ({ page, server }) => {
      await saveSettings(page, "sand", { renderer });
      await page.goto(server.url.replace("127.0.0.1", host) + path, { waitUntil: "networkidle" });
      await expect(panel(page, "Start")).toBeVisible();
      const sizes = await page.evaluate(() =>
        performance.getEntries().map((entry) => entry.transferSize ?? 0),
      );
      const total = sizes.reduce((sum, size) => sum + size);
      console.log(`Transfer of ${name}, ${encoding}: ${(total / 1000).toFixed(1)} KB`);
    });
  }
}

test("Block Fall: from a key to the canvas", async ({ page }) => {
  await startGame(page, "/blocks");
  await page.evaluate(() => {
    const canvas = document.querySelector(".well canvas");
    window.drawn = [];
    // Added after the game's own listener, so this frame callback runs after the game's.
    addEventListener("keydown", () => {
      const before = canvas.toDataURL();
      requestAnimationFrame(() => window.drawn.push(canvas.toDataURL() !== before));
    });
  });
  for (let count = 0; count < 100; count++) {
    await press(page, count % 2 ? "left" : "right");
    await page.waitForFunction((count) => window.drawn.length > count, count);
  }
  const drawn = await page.evaluate(() => window.drawn.filter(Boolean).length);
  console.log(`Key presses drawn in the next frame: ${drawn} of 100`);
});

test("Block Fall: script time during four-row clears", async ({ page }) => {
  await page.addInitScript(timeFrames);
  await saveSettings(page, "preferences", { soundOn: { blocks: true } });
  await page.goto(PRACTICE);
  await page.getByLabel("Fumen link to start from").fill(WELL);
  await button(page, "Play").click();
  const frames = [];
  for (let clear = 0; clear < 30; clear++) {
    await press(page, "KeyR up");
    await page.waitForTimeout(100);
    await takeFrames(page);
    await press(page, "drop");
    await page.waitForTimeout(800);
    frames.push(...(await takeFrames(page)));
    await expect(figure(page, "Lines")).toHaveText("4");
  }
  const script = frames.map((frame) => frame.script);
  const [median, high] = [0.5, 0.99].map((share) => millis(percentile(script, share)));
  console.log(
    `Script time over ${frames.length} frames: median ${median}, 99th percentile ${high}`,
  );
});

for (const [name, device] of [
  ["1440x900", {}],
  ["390x844 at 3x", { ...PHONE, deviceScaleFactor: 3 }],
]) {
  test.describe(name, () => {
    test.use(device);

    test("Sandtris: the flat renderer with a full field", async ({ page }) => {
      await page.addInitScript(timeFrames);
      await saveSettings(page, "sand", { renderer: "flat" });
      await page.goto("/sandtris?mode=colour&seed=55");
      await expect(panel(page, "Start")).toBeVisible();
      const [gaps, script] = [[], []];
      for (let game = 0; game < 3; game++) {
        await press(page, "KeyR");
        // Pieces pour without a break. Frames count from the 27th, when the field is over half full.
        for (let piece = 0; piece < 38; piece++) {
          await press(page, `${["left*9", "right*9", "left*3", "right*3"][piece % 4]} drop`);
          await page.waitForTimeout(220);
          const frames = await takeFrames(page);
          if (await button(page, "Pause").isDisabled()) break;
          if (piece < 26) continue;
          gaps.push(...frames.slice(1).map(({ at }, index) => at - frames[index].at));
          script.push(...frames.map((frame) => frame.script));
        }
      }
      const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
      console.log(`Flat renderer, ${name}: ${rate.toFixed(1)} frames a second over ${gaps.length}`);
      console.log(`  script time, 99th percentile: ${millis(percentile(script, 0.99))}`);
    });
  });
}
