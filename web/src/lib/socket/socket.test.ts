import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "#lib/api/api";
import { checkSession, identify } from "#lib/api/identity";
import { problemText, refusalText } from "#lib/text/problems";
import { Socket, type Subscription } from "./socket";
import { arcadeTopic, gameTopic, LOBBY_TOPIC, type Topic } from "./topics";

vi.mock("#lib/api/identity", () => ({ checkSession: vi.fn(), identify: vi.fn() }));

class FakeWebSocket {
  static readonly OPEN = 1;
  readyState = 0;
  sent: object[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly address: URL) {
    connections.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
  }

  say(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

const WATCH_LOBBY = { type: "watch_lobby_changes" };
const wait = (millis = 0) => vi.advanceTimersByTimeAsync(millis);

let connections: FakeWebSocket[];
let subscriptions: Subscription[];
let socket: Socket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeWebSocket);
  // Every randomised wait is then at its longest.
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.mocked(identify).mockReset().mockResolvedValue({ id: "ada", name: "Ada" });
  [connections, subscriptions, socket] = [[], [], new Socket()];
});

afterEach(() => {
  for (const subscription of subscriptions) subscription.close();
  vi.useRealTimers();
});

function subscribe(topic: Topic) {
  const heard: string[] = [];
  const subscription = socket.subscribe(topic, {
    onWatch: () => heard.push("watch"),
    onMessage: ({ type }) => heard.push(type),
  });
  subscriptions.push(subscription);
  return { ...subscription, heard };
}

/** Accepts the newest connection, after `millis` have passed. */
async function accept(millis = 0): Promise<FakeWebSocket> {
  await wait(millis);
  const connection = connections.at(-1);
  expect(connection.readyState).toBe(0);
  connection.readyState = FakeWebSocket.OPEN;
  connection.onopen();
  return connection;
}

test("one connection serves every topic, and is open only while something subscribes", async () => {
  await wait(60_000);
  expect(connections).toEqual([]);

  const [lobby, game] = [subscribe(LOBBY_TOPIC), subscribe(gameTopic("g", () => 3))];
  const connection = await accept();
  expect(connection.address.href).toMatch(/^ws:.*\/api\/v1\/socket\?background=true&player=ada$/);
  game.close();
  expect(connection.sent).toEqual([
    WATCH_LOBBY,
    { type: "watch", game: "g", after: 3 },
    { type: "unwatch", game: "g" },
  ]);

  lobby.close();
  dispatchEvent(new Event("online"));
  await wait(60_000);
  expect(connections.map(({ readyState }) => readyState)).toEqual([3]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a subscription that ends before the player is known opens nothing", async () => {
  subscribe(LOBBY_TOPIC).close();
  await wait();
  expect(connections).toEqual([]);
});

test("a topic is sent afresh for a second subscriber, and unwatched after the last", async () => {
  subscribe(gameTopic("g", () => 0));
  const first = subscribe(LOBBY_TOPIC);
  const connection = await accept();
  connection.sent = [];
  const second = subscribe(LOBBY_TOPIC);
  expect(second.heard).toEqual([]);
  await wait();
  expect([first.heard, second.heard]).toEqual([["watch", "watch"], ["watch"]]);

  first.close();
  first.close();
  expect(connection.sent).toEqual([WATCH_LOBBY]);
  second.close();
  expect(connection.sent).toEqual([WATCH_LOBBY, { type: "unwatch_lobby" }]);
});

test("a message goes to its own topic, or to all if it names none", async () => {
  const [lobby, game] = [subscribe(LOBBY_TOPIC), subscribe(gameTopic("g", () => 0))];
  const connection = await accept();
  connection.say({ type: "chat", game: null, lines: [] });
  connection.say({ type: "chat_removed", game: "g", ids: [] });
  connection.say({ type: "four_game", game: { id: "g" } });
  connection.say({ type: "versus_match", game: { id: "another" } });
  connection.say({ type: "heartbeat" });
  connection.say({ type: "chat_switched", on: false });
  expect(lobby.heard).toEqual(["watch", "chat", "chat_switched"]);
  expect(game.heard).toEqual(["watch", "chat_removed", "four_game", "chat_switched"]);
});

test("a new connection watches again, from the latest event that the page has", async () => {
  let seq = 1;
  subscribe(gameTopic("g", () => seq));
  const lobby = subscribe(LOBBY_TOPIC);
  (await accept()).onclose();
  expect([socket.link.value, socket.connectionProblem.value]).toEqual([
    "lost",
    problemText.connectionLost,
  ]);
  seq = 5;
  lobby.close();
  expect((await accept(300)).sent).toEqual([{ type: "watch", game: "g", after: 5 }]);
  expect([socket.link.value, socket.connectionProblem.value]).toEqual(["open", undefined]);
});

test("attempts back off to five seconds, and start again once the server has spoken", async () => {
  async function failAndTimeRetry(): Promise<number> {
    const failedAt = Date.now();
    connections.at(-1).onclose();
    await vi.advanceTimersToNextTimerAsync();
    return Date.now() - failedAt;
  }
  subscribe(LOBBY_TOPIC);
  await wait();
  for (const millis of [300, 600, 1200, 2400, 4800, 5000, 5000]) {
    expect(await failAndTimeRetry()).toBe(millis);
  }
  (await accept()).say({ type: "heartbeat" });
  expect(await failAndTimeRetry()).toBe(300);
});

test("a silent connection is pinged, and dropped if it does not answer", async () => {
  subscribe(LOBBY_TOPIC);
  const connection = await accept();
  await wait(20_000);
  expect(connection.sent).toEqual([WATCH_LOBBY, { type: "ping" }]);
  connection.say({ type: "heartbeat" });
  await wait(24_999);
  expect(socket.link.value).toBe("open");
  await wait(1);
  expect(socket.link.value).toBe("lost");
});

test("the subscriber that expects news soonest sets the pace, until it closes", async () => {
  subscribe(LOBBY_TOPIC);
  const match = subscribe(gameTopic("g", () => 0));
  match.expectNewsWithin(3_000);
  await accept();
  await wait(6_000);
  expect(socket.link.value).toBe("lost");
  match.close();
  await accept(300);
  await wait(24_000);
  expect(socket.link.value).toBe("open");
});

test("a server that says it is stopping is not called lost until an attempt fails", async () => {
  subscribe(LOBBY_TOPIC);
  (await accept()).say({ type: "reconnect" });
  await wait(1_000);
  expect([connections.length, socket.connectionProblem.value]).toEqual([2, undefined]);
  connections[1].onclose();
  expect(socket.connectionProblem.value).toBe(problemText.restarting);
});

test("an error is passed on, and ends the connection only if another might do better", async () => {
  const { heard } = subscribe(LOBBY_TOPIC);
  const connection = await accept();
  connection.say({ type: "error", problem: { code: "not_found" } });
  expect(socket.link.value).toBe("open");
  connection.say({ type: "error", problem: { code: "storage_unavailable" } });
  expect(socket.link.value).toBe("lost");
  await accept(2_400);
  expect(heard).toEqual(["watch", "error", "error", "watch"]);
});

test("a banned player is told, and asks again only on coming back to the page", async () => {
  vi.mocked(identify).mockRejectedValueOnce(new ApiError("banned"));
  subscribe(LOBBY_TOPIC);
  await wait(600_000);
  expect(socket.connectionProblem.value).toBe(refusalText.banned);
  expect(identify).toHaveBeenCalledTimes(1);
  document.dispatchEvent(new Event("visibilitychange"));
  expect((await accept()).sent).toEqual([WATCH_LOBBY]);
});

test("each request gets its own reply", async () => {
  subscribe(LOBBY_TOPIC);
  const [connection, replies] = [await accept(), []];
  for (const game of ["four", "sand"]) {
    socket.request("POST /{game}/queue", { path: { game } }, (isOk) => replies.push([game, isOk]));
  }
  const [, four, sand] = connection.sent;
  expect(sand).toMatchObject({ type: "request", method: "POST", path: "/api/v1/sand/queue" });
  connection.say({ type: "reply", id: sand.id, status: 503 });
  connection.say({ type: "reply", id: four.id, status: 200 });
  expect(replies).toEqual([
    ["sand", false],
    ["four", true],
  ]);
});

test("following the settings makes no guest, until something else needs a player", async () => {
  vi.mocked(checkSession).mockResolvedValue(undefined);
  subscribe(arcadeTopic(() => null));
  const anonymous = await accept();
  expect([anonymous.address.searchParams.get("player"), identify.mock.calls]).toEqual([null, []]);

  subscribe(LOBBY_TOPIC);
  const named = await accept();
  expect([anonymous.readyState, named.address.searchParams.get("player")]).toEqual([3, "ada"]);
  expect(named.sent).toEqual([{ type: "watch_arcade", playing: null }, WATCH_LOBBY]);
});
