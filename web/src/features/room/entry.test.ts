import { expect, test, vi } from "vitest";
import { ApiError } from "#lib/api/api";
import { findGame } from "#lib/listings/codes";
import { enterRoom } from "./entry";
import { ADA, BO, CY, versusMatch, waitingMatch } from "./matches.test-support";
import { postJoin } from "./requests";

vi.mock("#lib/api/identity", () => ({ identify: async () => ({ id: "bo" }) }));
vi.mock("#lib/api/invites", () => ({ refreshInvites: vi.fn() }));
vi.mock("#lib/listings/codes", () => ({ findGame: vi.fn() }));
vi.mock("./requests", () => ({ postJoin: vi.fn() }));

const REMATCH = waitingMatch([ADA], { id: "second" });
const JOINED = waitingMatch([ADA, BO], { id: "second" });

function serve(first: object, latest = first): void {
  findGame.mockImplementation(async (_, query) => (query?.latest ? latest : first));
  postJoin.mockReset().mockResolvedValue(JOINED);
}

test("an old invitation seats a newcomer in the room's present match", async () => {
  serve(versusMatch({ players: [ADA, CY], next_game: "second" }), REMATCH);
  expect(await enterRoom("first")).toEqual({ game: JOINED });
  expect(await enterRoom("first", "watch")).toEqual({ game: REMATCH, mode: "watch" });
});

test("a player who was left out of the rematch comes back as a spectator", async () => {
  serve(versusMatch({ next_game: "second" }), REMATCH);
  expect(await enterRoom("first")).toEqual({ game: REMATCH, mode: "watch" });
  expect(postJoin).not.toHaveBeenCalled();
});

test("a link from a history opens its own match", async () => {
  serve(versusMatch({ next_game: "second" }), REMATCH);
  expect((await enterRoom("first", "result")).game.id).toBe("first");
});

test("someone whom the host removed is let in to be told so, with no seat", async () => {
  const game = waitingMatch([ADA], { removed: ["bo"] });
  serve(game);
  expect(await enterRoom("first")).toEqual({ game });
  expect(postJoin).not.toHaveBeenCalled();
});

test("someone who loses the race for the last seat finds the room full", async () => {
  const full = waitingMatch([ADA, CY], { seats: 2 });
  serve(full);
  findGame.mockResolvedValueOnce(waitingMatch([ADA], { seats: 2 }));
  postJoin.mockRejectedValue(new ApiError("room_full"));
  expect(await enterRoom("first")).toEqual({ game: full, isFull: true });
});
