// Stands in for the server behind `fetch`, for a page that is loaded afresh with a stopped clock.

import { afterEach, beforeEach, vi } from "vitest";

export const ADA = { id: "aaaaaaaaaaaa", name: "Ada" };

/** A reply, a problem's code, or nothing for no connection. */
type Answer = object | string | undefined;

export function fakeServer() {
  const server = { requests: [] as string[], routes: {} as Record<string, () => Answer> };
  let life: AbortController;

  beforeEach(() => {
    vi.resetModules();
    vi.useFakeTimers({ now: 0 });
    localStorage.clear();
    life = new AbortController();
    const listen = addEventListener;
    vi.stubGlobal("addEventListener", (type: string, listener: EventListener) =>
      listen(type, listener, { signal: life.signal }),
    );
    server.requests = [];
    server.routes = { "GET /session": () => ({ player: ADA }) };
    vi.stubGlobal("fetch", async (address: URL, { method }: RequestInit) => {
      const route = `${method} ${address.pathname.split("/api/v1")[1]}`;
      server.requests.push(route);
      const answer = server.routes[route]?.();
      if (!answer) throw new TypeError("no connection");
      const ok = typeof answer === "object";
      return { ok, headers: new Headers(), json: async () => (ok ? answer : { code: answer }) };
    });
  });
  afterEach(() => {
    life.abort();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return server;
}
