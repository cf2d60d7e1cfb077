import { test as base, expect } from "@playwright/test";
import { Server } from "./server";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Collects every console error, uncaught exception and request to another origin. */
class Watchdog {
  faults = [];
  private excused = [];

  /** Allows errors that the test brings about on purpose. */
  excuse(pattern) {
    this.excused.push(pattern);
  }

  watch(context, port) {
    const note = (text) => {
      if (!this.excused.some((pattern) => pattern.test(text))) this.faults.push(text);
    };
    const check = (address) => {
      const url = new URL(address);
      const isOurs = ["127.0.0.1", "arcade.test"].includes(url.hostname) && url.port === port;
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
      const watchdog = new Watchdog();
      watchdog.watch(context, new URL(server.url).port);
      await use(watchdog);
      expect(watchdog.faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a browser of its own, with its own cookies. */
  visitor: async ({ browser, server, watchdog }, use) => {
    const contexts = [];
    await use(async (address, device = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.url, ...device });
      contexts.push(context);
      watchdog.watch(context, new URL(server.url).port);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
