import { beforeEach, expect, test, vi } from "vitest";
import { ApiError, call } from "#lib/api/api";
import { showToast } from "#lib/ui/Toast";
import { forgetMove, moveListeners, sendMove, unsentMoveIn } from "./unsentMoves";

vi.mock("#lib/api/api", async (original) => ({ ...(await original()), call: vi.fn() }));
vi.mock("#lib/ui/Toast", () => ({ showToast: vi.fn() }));

const MOVE = { ply: 2, column: 4 };
const closedSocket = { attempt: () => false };
const room = { onPlayed: vi.fn(), onProblem: vi.fn() };

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  moveListeners.set("game", room);
});

test("a move is sent until it is answered, even after its room has closed", async () => {
  call.mockRejectedValue(new ApiError("unreachable"));
  sendMove("game", MOVE, closedSocket);
  await vi.advanceTimersByTimeAsync(2_000);
  expect(room.onProblem).toHaveBeenLastCalledWith(expect.stringContaining("Still trying"));
  moveListeners.clear();
  call.mockResolvedValue({});
  await vi.advanceTimersByTimeAsync(60_000);
  expect(call.mock.calls.map(([, { body }]) => body)).toEqual([MOVE, MOVE, MOVE]);
  expect(unsentMoveIn("game")).toBeUndefined();
});

test("a move that cannot be stored is handed back to its open room", async () => {
  call.mockRejectedValue(new ApiError("storage_unavailable", "The disk is full."));
  sendMove("game", MOVE, closedSocket);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(room.onProblem.mock.calls).toEqual([["The disk is full."]]);
  expect(unsentMoveIn("game")).toBeUndefined();
});

test("away from its room, a refused move is reported in a toast", async () => {
  call.mockRejectedValue(new ApiError("game_over"));
  sendMove("another", MOVE, closedSocket);
  await vi.advanceTimersByTimeAsync(0);
  expect(showToast).toHaveBeenCalledWith(expect.stringContaining("The game is over."));
});

test("a move that the socket has confirmed is not sent again when its answer is lost", async () => {
  call.mockRejectedValue(new ApiError("unreachable"));
  sendMove("game", MOVE, closedSocket);
  forgetMove({ game: "game", ...MOVE });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(call).toHaveBeenCalledOnce();
  expect(room.onProblem).not.toHaveBeenCalled();
});

test("a move that the socket brings back is never posted, and claims no later error", async () => {
  const attempt = vi.fn(() => true);
  sendMove("game", MOVE, { attempt });
  const [[message, claimError]] = attempt.mock.calls;
  expect(message).toEqual({ type: "move", game: "game", ...MOVE });
  forgetMove({ game: "game", ...MOVE });
  expect(claimError()).toBe(false);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(call).not.toHaveBeenCalled();
});

test("a move that the socket loses is posted after a second", async () => {
  call.mockResolvedValue({});
  sendMove("game", MOVE, { attempt: () => true });
  await vi.advanceTimersByTimeAsync(999);
  expect(call).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(room.onPlayed).toHaveBeenCalledOnce();
});

test("a move that the socket refuses is posted at once, to learn why", async () => {
  call.mockRejectedValue(new ApiError("storage_unavailable", "The disk is full."));
  const attempt = vi.fn(() => true);
  sendMove("game", MOVE, { attempt });
  expect(attempt.mock.calls[0][1]()).toBe(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(room.onProblem.mock.calls).toEqual([["The disk is full."]]);
});
