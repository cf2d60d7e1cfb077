import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "#generated/types/constants";
import { ApiError, call } from "#lib/api/api";
import { Chat } from "./chat";
import { mute, unmute } from "./mutes";

vi.mock("#lib/api/api", async (original) => ({ ...(await original()), call: vi.fn() }));

const BO = { id: "bo", name: "Bo" };
const line = (id: number, spectator = false) => ({ id, player: BO, text: `${id}`, spectator });
const idsOf = (chat: Chat) => chat.lines.value.map(({ id }) => id);

function chatWith(...lines: object[]): Chat {
  const chat = new Chat();
  chat.receive({ type: "chat", lines });
  return chat;
}

function type(chat: Chat, text: string): void {
  chat.draft.text = text;
  chat.send();
}

beforeEach(() => {
  vi.useFakeTimers();
  call.mockReset();
});
afterEach(() => void vi.useRealTimers());

test("lines are shown once each and in order, however they arrive", () => {
  const chat = chatWith(line(3), line(1));
  chat.receive({ type: "chat", lines: [line(2), line(3)] });
  chat.receive({ type: "chat_removed", ids: [1] });
  expect(idsOf(chat)).toEqual([2, 3]);
});

test("spectators cannot push the players' lines out", () => {
  const flood = Array.from({ length: LIMITS.chatLines + 1 }, (_, at) => line(at + 2, true));
  expect(idsOf(chatWith(line(1), ...flood)).slice(0, 2)).toEqual([1, 3]);
});

test("a line that was held back counts as unseen, unless its author is muted", () => {
  const chat = chatWith(line(5));
  chat.markSeen();
  chat.receive({ type: "chat", lines: [line(2, true)] });
  expect(chat.unseen.value).toBe(1);
  mute(BO);
  expect([idsOf(chat), chat.unseen.value]).toEqual([[], 0]);
  unmute(BO.id);
});

test("a line that was removed during an outage goes once the server has not repeated it", () => {
  const chat = chatWith(line(1), line(2));
  chat.startAfresh();
  vi.advanceTimersByTime(60_000);
  chat.receive({ type: "chat", lines: [line(2)] });
  expect(idsOf(chat)).toEqual([1, 2]);
  vi.advanceTimersByTime(1_000);
  expect(idsOf(chat)).toEqual([2]);
});

test("a line with no answer is sent again to its game, with the same key", async () => {
  const chat = new Chat({ id: "g", room: "123456", route: "/versus/matches/{id}" });
  call.mockRejectedValueOnce(new ApiError("unreachable")).mockResolvedValueOnce(line(1));
  type(chat, "Hi");
  await vi.advanceTimersByTimeAsync(2_000);
  const [first, second] = call.mock.calls;
  expect(first).toMatchObject(["POST /versus/matches/{id}/chat", { path: { id: "g" } }]);
  expect(second).toEqual(first);
  expect([idsOf(chat), chat.unsent]).toEqual([[1], []]);
});

test("refused lines go back into the box, with the reason", async () => {
  const chat = new Chat();
  call.mockRejectedValue(new ApiError("muted", "Muted."));
  type(chat, "One");
  type(chat, "two");
  await vi.advanceTimersByTimeAsync(0);
  expect([chat.draft.text, chat.draft.problem.value]).toEqual(["One two", "Muted."]);
});
