import { beforeEach, expect, test, vi } from "vitest";
import { owner } from "#lib/storage/owner";
import { refusalText } from "#lib/text/problems";
import { call, fetchBytes, identityRefusals } from "./api";

const fetch = vi.fn();
vi.stubGlobal("fetch", fetch);

beforeEach(() => {
  fetch.mockReset().mockImplementation(async () => Response.json({ id: "reply" }));
  owner.value = { id: "ada", name: "Ada" };
});

function lastRequest() {
  const [{ pathname, search }, { method, headers, body }] = fetch.mock.lastCall;
  return { line: `${method} ${pathname}${search}`, headers, body };
}

function refusalOf(problem: object, init: ResponseInit = {}, wording = {}): Promise<unknown> {
  fetch.mockResolvedValue(Response.json(problem, { status: 400, ...init }));
  return call("GET /lobby", { wording }).catch((error) => error);
}

test("parameters are escaped, and missing ones are left out", async () => {
  const query = { game: "four", before: undefined };
  const reply = await call("GET /players/{id}/games", { path: { id: "a/b?c" }, query });
  expect(reply).toEqual({ id: "reply" });
  expect(lastRequest().line).toBe("GET /api/v1/players/a%2Fb%3Fc/games?game=four");
});

test("a body goes as JSON, with its idempotency key", async () => {
  await call("POST /lobby/chat", { body: { text: "Hi" }, idempotencyKey: "7" });
  const { line, headers, body } = lastRequest();
  expect([line, body]).toEqual(["POST /api/v1/lobby/chat", '{"text":"Hi"}']);
  expect(headers.get("Content-Type")).toBe("application/json");
  expect(headers.get("Idempotency-Key")).toBe("7");
});

test("replays travel as bytes, both ways", async () => {
  const bytes = Uint8Array.of(0, 200, 255);
  await call("POST /runs", { body: bytes });
  expect(lastRequest().headers.get("Content-Type")).toBe("application/octet-stream");
  expect(new Uint8Array(await lastRequest().body.arrayBuffer())).toEqual(bytes);
  fetch.mockResolvedValue(new Response(bytes));
  expect(await fetchBytes("GET /replays/{id}", { path: { id: "r" } })).toEqual(bytes);
});

test("a request names the page's owner, unless it asks who that is", async () => {
  await call("GET /session/games");
  expect(lastRequest().headers.get("Plummet-Player")).toBe("ada");
  await call("GET /session");
  expect(lastRequest().headers.has("Plummet-Player")).toBe(false);
});

test("a refusal is worded from its code, by the call if it knows better", async () => {
  const problem = { code: "not_found", detail: "For programs." };
  expect(await refusalOf(problem)).toMatchObject({
    code: "not_found",
    message: refusalText.not_found,
    isTemporary: false,
  });
  expect((await refusalOf(problem, {}, { not_found: "No room." })).message).toBe("No room.");
  expect((await refusalOf({ code: "from_a_later_release" })).message).toBe(refusalText.malformed);
});

test("a rate limit says how long to wait", async () => {
  const error = await refusalOf({ code: "rate_limited" }, { headers: { "Retry-After": "7" } });
  expect(error.message).toBe("That is too many tries. Try again in 7 s.");
  expect(error.isTemporary).toBe(true);
});

test("silence and a proxy's page are both unreachable", async () => {
  fetch.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  fetch.mockResolvedValueOnce(new Response("<h1>Bad gateway</h1>", { status: 502 }));
  for (let tries = 0; tries < 2; tries++) {
    await expect(call("GET /lobby")).rejects.toMatchObject({ code: "unreachable" });
  }
});

test("only a refusal of the cookie prompts a check of who is signed in", async () => {
  const before = identityRefusals.value;
  for (const code of ["unauthenticated", "busy", "wrong_player"]) await refusalOf({ code });
  expect(identityRefusals.value).toBe(before + 2);
});
