import { expect, test, vi } from "vitest";
import { fakeServer } from "#lib/api/server.test-support";
import { DAY_MS } from "#lib/text/calendar";

const server = fakeServer();
const pass = (millis = 0) => vi.advanceTimersByTimeAsync(millis);
const fetches = () => server.requests.filter((route) => route === "POST /seeds").length;

/** The nth batch has the seeds n1 to n8. */
function serveSeeds() {
  server.routes["POST /seeds"] = () => ({
    seeds: [..."12345678"].map((digit) => `${fetches()}${digit}`),
    daily: {
      day: Math.floor(Date.now() / DAY_MS),
      mode: "ultra",
      seed: "9",
      ends_in_ms: DAY_MS - (Date.now() % DAY_MS),
      streak: 0,
    },
  });
}

const load = async () => (await import("./seeds")).SEED_CACHES.blocks;

async function openPage() {
  serveSeeds();
  const cache = await load();
  await cache.prepare();
  const close = cache.keepFresh();
  await pass();
  return { cache, close };
}

test("a page fetches once, and again before its seeds run out", async () => {
  const { cache } = await openPage();
  expect([cache.take(), cache.take(), cache.take()]).toEqual([11n, 12n, 13n]);
  await pass();
  expect(fetches()).toBe(1);
  expect(cache.take()).toBe(14n);
  await pass();
  expect(cache.take()).toBe(21n);
});

test("seeds that did not come with the page are asked for again", async () => {
  const cache = await load();
  await cache.prepare();
  // The first retry falls due while the page's code is still on its way.
  await pass(10_000);
  serveSeeds();
  cache.keepFresh();
  await pass();
  expect([cache.hasSeeds, cache.daily.mode]).toEqual([true, "ultra"]);
});

test("it retries with no connection, but not after a refusal or once the page is closed", async () => {
  const cache = await load();
  const close = cache.keepFresh();
  await pass(2_000 + 4_000 + 100);
  expect([fetches(), cache.wasRefused.value]).toEqual([3, false]);
  server.routes["POST /seeds"] = () => "malformed";
  await pass(600_000);
  expect([fetches(), cache.wasRefused.value]).toEqual([4, true]);
  dispatchEvent(new Event("online"));
  await pass();
  expect(fetches()).toBe(5);
  close();
  dispatchEvent(new Event("online"));
  await pass(600_000);
  expect(fetches()).toBe(5);
});

test("at midnight the page is told that the daily has ended, even with no connection", async () => {
  const { cache } = await openPage();
  const days = [];
  (await import("@preact/signals"))
    .computed(() => cache.daily?.day)
    .subscribe((day) => days.push(day));
  delete server.routes["POST /seeds"];
  await pass(DAY_MS);
  serveSeeds();
  await pass(2_000);
  expect(days).toEqual([0, undefined, 1]);
});

test("a seed is not used once there is little time left to finish its game", async () => {
  const { cache, close } = await openPage();
  close();
  expect(cache.expiresAt).toBe(30 * DAY_MS);
  vi.setSystemTime(20 * DAY_MS - 1);
  expect(cache.take()).toBe(11n);
  vi.setSystemTime(20 * DAY_MS);
  expect(cache.take()).toBeUndefined();
  await pass();
});

test("seeds that the server no longer knows are replaced", async () => {
  const { cache } = await openPage();
  server.routes["POST /runs"] = () => "seed_not_issued";
  (await import("#lib/runs/outbox")).submit(Uint8Array.of(1));
  await pass(1);
  expect(cache.take()).toBe(21n);
});
