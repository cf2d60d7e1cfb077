import { expect, test } from "vitest";
import { ADA, BO, CY, fourGame, versusMatch } from "./matches.test-support";
import { resultDetailOf, resultOf } from "./result";
import { stateOf } from "./state";

const VIEWERS = ["ada", "bo", "spectator"];
const resultsOf = (game) => VIEWERS.map((id) => resultOf(stateOf(game, id)));
const detailsOf = (game) => VIEWERS.map((id) => resultDetailOf(stateOf(game, id)));

test("both kinds of match word a result alike", () => {
  for (const game of [versusMatch(), fourGame()]) {
    expect(resultsOf(game)).toEqual(["You win", "You lose", "Ada wins"]);
  }
  expect(resultsOf(fourGame({ result: "second" }))).toEqual(["You lose", "You win", "Bo wins"]);
});

test("a player who forfeits against level bots has lost, though nobody has won", () => {
  const players = [{ ...ADA, left: "forfeit" }, BO, CY];
  const game = versusMatch({ players, ending: "forfeit", outcomes: ["loss", "draw", "draw"] });
  expect(resultsOf(game)).toEqual(["You lose", "A draw", "No winner"]);
  expect(detailsOf(game)[2]).toBe("Ada forfeited");
});

test.each([
  [versusMatch({ ending: "void", outcomes: [] }), "No result"],
  [versusMatch({ ending: "aborted", outcomes: [] }), "Called off"],
  [versusMatch({ ending: "aborted", outcomes: [], players: [ADA] }), "Room closed"],
  [fourGame({ ending: "aborted", result: null }), "Called off"],
  [fourGame({ ending: "expired", result: null }), "Expired"],
  [fourGame({ ending: "full_board", result: "draw" }), "A draw"],
  [fourGame({ ending: "agreed_draw", result: "draw" }), "A draw"],
])("a match with no winner reads the same to everyone (%#)", (game, result) => {
  expect(resultsOf(game)).toEqual([result, result, result]);
});

test("an offer reads differently to its maker, and to one who can no longer accept it", () => {
  const offer = (second) => fourGame({ rematch_offer: "first", actions: { first: [], second } });
  expect(detailsOf(offer(["accept_rematch", "decline_rematch"]))).toEqual([
    "You offered a rematch",
    "Ada offers a rematch",
    "Ada offers a rematch",
  ]);
  expect(detailsOf(offer(["decline_rematch"]))[1]).toBe(
    "Ada offered a rematch, but has left the room",
  );
});

test("among three, an offer stands after one has declined it", () => {
  expect(detailsOf(versusMatch({ rematch_offer: 0, rematch_declined: [1] }))).toEqual([
    "You offered a rematch · Bo declined a rematch",
    "You declined the rematch",
    "Ada offers a rematch",
  ]);
});

test("a player who cannot offer a rematch is told why", () => {
  const actions = { first: [], second: ["offer_rematch"] };
  expect(detailsOf(fourGame({ rematch_declined: ["second"], actions }))).toEqual([
    "Four in a row · Bo declined a rematch",
    "Four in a row",
    "Four in a row",
  ]);
  expect(detailsOf(versusMatch())[0]).toBe("Nobody is left for a rematch");
});
