import { beforeEach, expect, test, vi } from "vitest";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { socket } from "#lib/socket/socket";
import { ADA, BO, CY, versusMatch, waitingMatch } from "./matches.test-support";
import { Room } from "./room";

vi.mock("#lib/api/api", async (original) => ({ ...(await original()), call: vi.fn() }));
vi.mock("#lib/api/invites", () => ({ refreshInvites: vi.fn() }));
vi.mock("#lib/socket/socket", () => ({ socket: { subscribe: vi.fn(() => ({ close: vi.fn() })) } }));

const routesCalled = () => call.mock.calls.map(([route]) => route);

function open(game: object) {
  const room = new Room(game);
  const [, { onWatch, onMessage }] = socket.subscribe.mock.lastCall;
  const tell = (game: object) => onMessage({ type: "versus_match", game });
  onWatch();
  tell(game);
  return { room, tell, onMessage, reconnect: onWatch };
}

beforeEach(() => {
  vi.useFakeTimers();
  me.value = BO;
  call.mockReset().mockReturnValue(new Promise(() => {}));
});

test("a guest who goes to another page gives up their seat, and the host does not", () => {
  open(waitingMatch([BO, ADA])).room.close();
  open(waitingMatch([ADA, BO], { status: "playing", actions: [[], []] })).room.close();
  expect(call).not.toHaveBeenCalled();
  open(waitingMatch([ADA, BO])).room.close();
  expect(call.mock.calls).toMatchObject([[expect.any(String), { body: { action: "leave" } }]]);
});

test("a seat that was freed during an outage is taken back", () => {
  const { tell, reconnect } = open(waitingMatch([ADA, BO]));
  reconnect();
  tell(waitingMatch([ADA], { seq: 2 }));
  expect(routesCalled()).toEqual(["POST /versus/matches/{id}/join"]);
});

test.each([
  ["the host removed the player", waitingMatch([ADA], { removed: ["bo"] })],
  ["someone else has it", waitingMatch([ADA, CY], { seats: 2 })],
  ["the match has started", waitingMatch([ADA, CY], { status: "playing" })],
])("a seat is not taken back if %s", (_, game) => {
  const { tell, reconnect } = open(waitingMatch([ADA, BO]));
  reconnect();
  tell({ ...game, seq: 2 });
  expect(call).not.toHaveBeenCalled();
});

test("a seat that was given up in another tab stays free, even after an outage", () => {
  const { tell, reconnect } = open(waitingMatch([ADA, BO]));
  tell(waitingMatch([ADA], { seq: 2 }));
  reconnect();
  tell(waitingMatch([ADA], { seq: 2 }));
  expect(call).not.toHaveBeenCalled();
});

test("actions follow the latest copy of the same number, and an older copy is ignored", () => {
  const { room, tell } = open(versusMatch({ seq: 5 }));
  const actions = [[], [{ action: "offer_rematch" }], []];
  tell(versusMatch({ seq: 5, actions }));
  tell(versusMatch({ seq: 4 }));
  expect(room.state.value.actions).toEqual(actions[1]);
});

test("a double tap makes one request", () => {
  const { room } = open(versusMatch());
  for (let tap = 0; tap < 2; tap++) void room.act({ action: "offer_rematch" });
  expect(call).toHaveBeenCalledOnce();
});

test("a rematch keeps the chat and what was read of it, and posts to the new match", () => {
  const { room, onMessage } = open(versusMatch({ id: "old" }));
  onMessage({ type: "chat", lines: [{ id: 1, player: ADA, text: "Again?" }] });
  room.chat.markSeen();
  const { chat } = new Room(versusMatch({ id: "new", previous_game: "old" }));
  expect([chat.lines.value.length, chat.unseen.value]).toEqual([1, 0]);
  chat.draft.text = "Yes";
  chat.send();
  expect(call.mock.lastCall[1].path).toEqual({ id: "new" });
  expect(new Room(versusMatch({ id: "other" })).chat.lines.value).toEqual([]);
});
