import { beforeEach, expect, test, vi } from "vitest";
import { call } from "#lib/api/api";
import { socket } from "#lib/socket/socket";
import { QueueTicket } from "./queue";

vi.mock("#lib/api/api", () => ({ call: vi.fn() }));
vi.mock("#lib/socket/socket", () => ({
  socket: { subscribe: vi.fn(() => ({ close: vi.fn() })), request: vi.fn(), startOver: vi.fn() },
}));

beforeEach(() => void vi.clearAllMocks());

function enter() {
  const ticket = new QueueTicket("sand");
  const [, subscriber] = socket.subscribe.mock.lastCall;
  subscriber.onWatch();
  return {
    ticket,
    reconnect: () => subscriber.onWatch(),
    reply: (isOk: boolean) => socket.request.mock.lastCall[2](isOk),
    tell: (status: string) => subscriber.onMessage({ type: "queue", queue: { status } }),
  };
}

test("being idle ends the wait only once the place has been taken on this connection", () => {
  const { ticket, reconnect, reply, tell } = enter();
  tell("idle");
  expect(ticket.state.value).toBeUndefined();
  reply(true);
  tell("waiting");
  reconnect();
  tell("idle");
  expect(ticket.state.value).toEqual({ status: "waiting" });
  reply(true);
  tell("idle");
  expect(ticket.state.value).toEqual({ status: "idle" });
});

test("a place that is refused is asked for on a new connection", () => {
  enter().reply(false);
  expect(socket.startOver).toHaveBeenCalledOnce();
});

test("leaving a moment too late gives the game that is waiting", async () => {
  call.mockResolvedValue({ status: "matched", game: "g" });
  expect(await enter().ticket.leave()).toBe("g");
  expect(socket.subscribe.mock.results[0].value.close).toHaveBeenCalledOnce();
  call.mockRejectedValue(new Error("offline"));
  expect(await enter().ticket.leave()).toBeUndefined();
});
