import { expect, test } from "../e2e/support/fixtures";
import { button } from "../e2e/support/play";
import { millis, percentile } from "./figures";
import { keepCensus, wasmBytes } from "./gauges";

const QUEUES = 1_000;

/** Keeps hold of the page's worker, so that it can be asked directly. */
function spyOnWorker() {
  window.Worker = class extends Worker {
    postMessage(message) {
      if (message.type === "load") window.coach = this;
      super.postMessage(message);
    }
  };
}

/** Returns how long the first four-row clear of an empty field took, for each seeded queue. */
async function timeClears(count) {
  let random = 1;
  const bag = () => {
    const [left, order] = [[..."IOTJLSZ"], []];
    while (left.length > 0) {
      random = (random * 48_271) % 2_147_483_647;
      order.push(...left.splice(random % left.length, 1));
    }
    return order.join("");
  };
  const ask = (queue) =>
    new Promise((resolve) => {
      coach.onmessage = ({ data }) => resolve(data.answer);
      coach.postMessage({ type: "ask", id: 0, method: "odds", args: ["", 4, queue] });
    });
  const times = [];
  while (times.length < count) {
    const [queue, start] = [(bag() + bag()).slice(0, 11), performance.now()];
    while ((await ask(queue)).searched === 0);
    times.push(performance.now() - start);
  }
  return times;
}

for (const game of ["sprint", "ultra"]) {
  test(`the coach: a review of ${game}, and perfect clears`, async ({ page }) => {
    await page.addInitScript(keepCensus);
    await page.addInitScript(spyOnWorker);
    await page.route(/assets\/worker-/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${keepCensus})();${await response.text()}` });
    });
    await page.goto("/blocks");
    await page
      .locator("[type=file]")
      .setInputFiles(`../crates/referee/tests/replays/blocks-${game}.plummet`);
    await expect(button(page, "Review")).toBeVisible();
    const start = Date.now();
    await button(page, "Review").click();
    const graded = (least) =>
      page.waitForFunction(
        (least) => document.querySelector(".timeline")?.dataset.graded >= least,
        least,
      );
    await graded(1);
    const first = Date.now() - start;
    const pieces = Number(await page.getByRole("slider", { name: "Timeline" }).getAttribute("max"));
    await graded(pieces);
    const all = Date.now() - start;
    const bytes = await Promise.all([page, ...page.workers()].map((it) => it.evaluate(wasmBytes)));
    const heap = await page.evaluate(() => performance.memory.usedJSHeapSize);
    const megabytes = [...bytes, heap].map((it) => (it / 1e6).toFixed(1)).join(" + ");
    console.log(`${pieces} pieces: first marks in ${first} ms, all in ${all} ms; ${megabytes} MB`);

    await page.keyboard.press("End");
    await expect(page.getByText("What to work on")).toBeVisible();
    const times = await page.evaluate(timeClears, QUEUES);
    const [median, high, most] = [0.5, 0.99, 1].map((share) => millis(percentile(times, share)));
    console.log(`First clears: median ${median}, 99th percentile ${high}, longest ${most}`);
  });
}
