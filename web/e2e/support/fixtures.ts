import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { OUTAGE } from "./four";
import { Nginx } from "./nginx";
import { Server } from "./server";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
/** A page that stands still leaves the processor to the test. */
export const STILL = { ...DESKTOP, reducedMotion: "reduce" };
export const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };

const DAY_MS = 86_400_000;
/** Longer than any test that plays a daily or reads today's board. */
const CLEAR_OF_MIDNIGHT_MS = 150_000;

/** Collects every console error, uncaught exception and request to another origin. */
class Watchdog {
  faults = [];
  private excused = [];

  /** `port` is the only one that pages may use. */
  constructor(public port) {}

  /** Allows errors that the test brings about on purpose. */
  excuse(pattern) {
    this.excused.push(pattern);
  }

  watch(context) {
    const note = (text) => {
      if (!this.excused.some((pattern) => pattern.test(text))) this.faults.push(text);
    };
    const check = (address) => {
      const url = new URL(address);
      const isOurs = ["127.0.0.1", "arcade.test"].includes(url.hostname) && url.port === this.port;
      if (!isOurs && !["file:", "blob:"].includes(url.protocol))
        this.faults.push(`Request to ${address}`);
    };
    context.on("console", (message) => message.type() === "error" && note(message.text()));
    context.on("weberror", (event) => note(event.error().stack || event.error().message));
    context.on("request", (request) => check(request.url()));
    context.on("page", (page) => {
      page.on("websocket", (socket) => check(socket.url()));
      page.on("dialog", (dialog) => this.faults.push(`A browser ${dialog.type()}`));
    });
  }
}

export const test = base.extend({
  /** The server's day ends at midnight UTC by the real clock, so no test begins just before it. */
  sameDay: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
    async ({}, use) => {
      const left = DAY_MS - (Date.now() % DAY_MS);
      if (left < CLEAR_OF_MIDNIGHT_MS) await setTimeout(left + 1_000);
      await use();
    },
    { auto: true, timeout: 2 * CLEAR_OF_MIDNIGHT_MS },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },

  baseURL: async ({ server }, use) => use(server.url),

  watchdog: [
    async ({ context, server }, use) => {
      const watchdog = new Watchdog(new URL(server.url).port);
      watchdog.watch(context);
      await use(watchdog);
      expect(watchdog.faults).toEqual([]);
    },
    { auto: true },
  ],

  publicHost: ["arcade.test", { option: true }],

  /** Puts the server behind nginx, and fails the test if a request leaves the arcade's path. */
  nginx: async ({ server, watchdog, publicHost }, use) => {
    const nginx = new Nginx();
    try {
      await nginx.start(server, publicHost);
      watchdog.port = new URL(nginx.url).port;
      await use(nginx);
      expect(nginx.paths().filter((path) => !path.startsWith("/arcade/"))).toEqual([]);
    } finally {
      // Pages outlive it by a moment.
      watchdog.excuse(OUTAGE);
      await nginx.dispose();
    }
  },

  /** Opens a page in a browser of its own, with its own cookies. */
  visitor: async ({ browser, server, watchdog }, use) => {
    const contexts = [];
    await use(async (address, device = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.url, ...device });
      contexts.push(context);
      watchdog.watch(context);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
