// A room of any game, in the one shape that lists and invitations show.

import type { Outcome, Side } from "#generated/types/four";
import type { GameSummary, OnlineGame, Rating, Seat, VersusMatch } from "#generated/types/protocol";
import type { SeatOutcome, Status } from "#generated/types/room";
import { nameOfRules } from "#lib/matchRules/rules";
import { mention } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { rulesText } from "#lib/text/matchRules";

export interface ListedPlayer extends Seat {
  /** From 0. In Four in a Row, seat 0 moves first. */
  readonly seat: number;
  /** Missing while there is no result. */
  readonly outcome?: SeatOutcome;
  /** Of a bot that a falling match's host has added, which has no account. */
  readonly level?: number | null;
  readonly team?: number | null;
}

export interface Listing {
  readonly game: OnlineGame;
  readonly id: string;
  readonly room: string;
  readonly status: Status;
  readonly public: boolean;
  readonly rated: boolean;
  readonly created_at: number;
  readonly previous_game: string | null;
  readonly players: readonly ListedPlayer[];
  readonly freeSeats: number;
  /** Such as "3+2 · Rated". */
  readonly terms: string;
  readonly has_replay: boolean;
  /** The id of the tournament that it is played in. */
  readonly tournament?: string;
  /** How the paths of its API routes begin. */
  readonly route: "/four/games/{id}" | "/versus/matches/{id}";
}

/** The sides of Four in a Row, by seat. */
export const SIDES: readonly Side[] = ["first", "second"];

const OUTCOMES_BY_SEAT: Readonly<Record<Outcome, readonly SeatOutcome[]>> = {
  first: ["win", "loss"],
  second: ["loss", "win"],
  draw: ["draw", "draw"],
};

function listPlayers(
  seats: readonly (Seat | null)[],
  outcomes: readonly SeatOutcome[],
): ListedPlayer[] {
  return seats.flatMap((player, seat) =>
    player ? { ...player, seat, outcome: outcomes[seat] } : [],
  );
}

export function listingOf(game: GameSummary | VersusMatch): Listing {
  const rated = game.rated && listingText.rated;
  if ("game" in game) {
    const { seats, players, first_to, outcomes, rules, teams } = game;
    const size = seats > 2 && listingText.seatsTaken(players.length, seats);
    return {
      ...game,
      players: listPlayers(players, outcomes),
      freeSeats: seats - players.length,
      terms: facts(
        listingText.firstTo(first_to),
        nameOfRules(game.game, rules),
        teams > 0 && rulesText.teamCount(teams),
        size,
        rated,
      ),
      route: "/versus/matches/{id}",
    };
  }
  const seats = SIDES.map((side) => game.players[side]);
  const players = listPlayers(seats, game.result ? OUTCOMES_BY_SEAT[game.result] : []);
  return {
    ...game,
    game: "four",
    players,
    freeSeats: seats.length - players.length,
    terms: facts(game.clock ?? listingText.noClock, rated),
    has_replay: false,
    route: "/four/games/{id}",
  };
}

export function seatOf(listing: Listing, playerId: string | undefined): ListedPlayer | undefined {
  return listing.players.find(({ id }) => id === playerId);
}

/** The other player of a game for two, unless it is one of a falling match's own bots. */
export function opponentOf({ players }: Listing, playerId: string): ListedPlayer | undefined {
  const others = players.filter(({ id }) => id !== playerId);
  return others.length === 1 && !others[0]?.level ? others[0] : undefined;
}

export function namesOf(players: readonly Seat[]): string[] {
  return players.map(mention);
}

export function showChange(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** A seat's rating in a rated game: as it began, and once it is over, as it is now. */
export function ratingOf({ rating, rating_change }: Seat): number | undefined {
  return rating === null ? undefined : rating + (rating_change ?? 0);
}

/** Such as "1662 (+162)", if the game changed a rating. */
export function showNewRating(seat: Seat): string | undefined {
  const { rating_change: change } = seat;
  return change === null ? undefined : `${ratingOf(seat)} (${showChange(change)})`;
}

/** A question mark says that a rating rests on few games. */
export function showRating({ rating, provisional }: Rating): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}
