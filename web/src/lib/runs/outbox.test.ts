import { expect, test, vi } from "vitest";
import { fakeServer } from "#lib/api/server.test-support";

const showToast = vi.hoisted(() => vi.fn());
vi.mock("#lib/ui/Toast", () => ({ showToast }));

const server = fakeServer();
const CHECKED = { run: { mode: "marathon", result: { unit: "points", value: 1200 } } };
const storedRuns = () => JSON.parse(localStorage.getItem("plummet.outbox")).runs;
const pass = (millis = 0) => vi.advanceTimersByTimeAsync(millis);

async function openPage() {
  vi.resetModules();
  showToast.mockClear();
  const identity = await import("#lib/api/identity");
  await identity.identify();
  server.requests = [];
  return { ...identity, ...(await import("./outbox")) };
}

test("a known player's run takes one request, and then leaves storage", async () => {
  const { submit } = await openPage();
  server.routes["POST /runs"] = () => CHECKED;
  const submission = submit(Uint8Array.of(1));
  expect(storedRuns()).toHaveLength(1);
  await pass();
  expect(submission.value).toEqual({ state: "checked", checked: CHECKED });
  expect([server.requests, storedRuns()]).toEqual([["POST /runs"], []]);
  expect(showToast).not.toHaveBeenCalled();
});

test("with no answer it tries less and less often, and says when the run is ranked", async () => {
  const submission = (await openPage()).submit(Uint8Array.of(1));
  await pass(2_000 + 4_000 + 7_999);
  expect([submission.value.state, server.requests.length]).toEqual(["waiting", 3]);
  server.routes["POST /runs"] = () => CHECKED;
  await pass(1);
  expect(submission.value.state).toBe("checked");
  expect(showToast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Marathon 1,200"));
});

test.each(["unauthenticated", "wrong_player"])(
  "a run answered with %s waits for its player",
  async (code) => {
    server.routes["POST /runs"] = () => code;
    const submission = (await openPage()).submit(Uint8Array.of(1));
    await pass();
    expect([submission.value.state, storedRuns().length]).toEqual(["held", 1]);

    server.routes["POST /runs"] = () => CHECKED;
    await (await openPage()).deliver();
    expect(storedRuns()).toEqual([]);
  },
);

test("another player's run is neither sent nor dropped", async () => {
  const runs = [{ replay: "AQ==", player: "someone else" }];
  localStorage.setItem("plummet.outbox", JSON.stringify({ runs }));
  const { deliver, dropOwnersRuns } = await openPage();
  await deliver();
  dropOwnersRuns();
  expect([server.requests, storedRuns()]).toEqual([[], runs]);
});

test("a refused run is not sent again, and a ban is noticed", async () => {
  const { submit, ban } = await openPage();
  server.routes["POST /runs"] = () => "banned";
  const submission = submit(Uint8Array.of(1));
  await pass(600_000);
  expect(submission.value).toMatchObject({ state: "refused", reason: ban.value });
  expect([server.requests, storedRuns()]).toEqual([["POST /runs"], []]);
});
