import { join } from "node:path";
import { expect, test } from "../e2e/support/fixtures";
import { button, panel } from "../e2e/support/play";
import { millis, percentile } from "./figures";

const REPLAYS = join(import.meta.dirname, "../../crates/referee/tests/replays");

/** Moves the slider to scattered moments. Each time covers the seek and the page's update. */
async function timeSeeks() {
  const slider = document.querySelector(".replay-timeline input");
  const times = [];
  for (let seek = 1; seek <= 200; seek++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.value = Math.floor(((seek * 0.618) % 1) * slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    for (let turn = 0; turn < 8; turn++) await null;
    times.push(performance.now() - start);
  }
  return times;
}

for (const [path, file] of [
  ["/blocks", "blocks-marathon.plummet"],
  ["/sandtris", "sand-zen.plummet"],
]) {
  test(`seeking in ten minutes of ${path}`, async ({ page }) => {
    await page.goto(path);
    await expect(panel(page, "Start")).toBeVisible();
    await page.locator("[type=file]").setInputFiles(join(REPLAYS, file));
    await button(page, "Pause replay").click();
    const times = await page.evaluate(timeSeeks);
    const [median, most] = [0.5, 1].map((share) => millis(percentile(times, share)));
    console.log(`Seeking in ${file}: median ${median}, longest ${most}`);
  });
}
