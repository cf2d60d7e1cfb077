import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "./support/fixtures";

test.beforeEach(async ({ page }) => {
  const entry = join(import.meta.dirname, "support/sounds.ts");
  const [{ output }] = await build({
    root: join(import.meta.dirname, ".."),
    logLevel: "error",
    build: { write: false, lib: { entry, name: "sounds", formats: ["iife"] } },
  });
  await page.addScriptTag({ content: output[0].code });
});

test("no effect is silent, and none clips", async ({ page }) => {
  const peaks = Object.entries(await page.evaluate(() => sounds.effects()));
  expect(peaks.length).toBeGreaterThan(20);
  expect(peaks.filter(([, peak]) => peak < 0.03 || peak > 0.95)).toEqual([]);
});

test("the music neither falls silent nor clips", async ({ page }) => {
  for (const tempo of [76, 112]) {
    const { peak, quietestSecond } = await page.evaluate((tempo) => sounds.music(tempo, 30), tempo);
    expect(peak).toBeLessThan(0.95);
    expect(quietestSecond).toBeGreaterThan(0.01);
  }
});
