// Matches as the server sends them, for tests.

import { standardRules } from "#lib/matchRules/rules";

const seat = (name: string) => ({
  id: name.toLowerCase(),
  name,
  rating: null,
  rating_change: null,
  level: null,
  left: null,
});
export const [ADA, BO, CY] = ["Ada", "Bo", "Cy"].map(seat);

const COMMON = {
  id: "first",
  room: "123456",
  seq: 1,
  status: "finished",
  rematch_offer: null,
  rematch_declined: [],
  next_game: null,
  previous_game: null,
};

/** Ada has beaten Bo and Cy, unless `changes` say otherwise. */
export function versusMatch(changes: object = {}) {
  return {
    ...COMMON,
    game: "blocks",
    seats: 3,
    rules: standardRules("blocks"),
    teams: 0,
    host: 0,
    players: [ADA, BO, CY],
    ending: "played_out",
    outcomes: ["win", "loss", "loss"],
    actions: [[], [], []],
    removed: [],
    ...changes,
  };
}

export function waitingMatch(players: object[], changes: object = {}) {
  const actions = players.map(() => [{ action: "leave" }]);
  const unplayed = { status: "waiting", ending: null, outcomes: [] };
  return versusMatch({ ...unplayed, players, actions, ...changes });
}

/** Ada has beaten Bo, unless `changes` say otherwise. */
export function fourGame(changes: object = {}) {
  return {
    ...COMMON,
    players: { first: ADA, second: BO },
    moves: "1212121",
    ending: "four_in_a_row",
    result: "first",
    actions: { first: [], second: [] },
    ...changes,
  };
}
