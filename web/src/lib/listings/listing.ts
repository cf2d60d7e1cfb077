// A room of any game, in the one shape that lists and invitations show.

import type { GameSummary, OnlineGame, Rating, Seat, VersusMatch } from "#generated/types/protocol";
import type { Status } from "#generated/types/room";
import { mention } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";

export interface Listing {
  readonly game: OnlineGame;
  readonly id: string;
  readonly room: string;
  readonly status: Status;
  readonly public: boolean;
  readonly created_at: number;
  readonly players: readonly Seat[];
  readonly freeSeats: number;
  /** Such as "3+2 · Rated". */
  readonly terms: string;
  /** The winner's id, or null for a draw. Missing if there is no result. */
  readonly winner?: string | null;
  /** How the paths of its API routes begin. */
  readonly route: "/four/games/{id}" | "/versus/matches/{id}";
}

export function listingOf(game: GameSummary | VersusMatch): Listing {
  const rated = game.rated && listingText.rated;
  if ("game" in game) {
    const { seats, players, first_to, winner, has_replay } = game;
    const size = seats > 2 && listingText.seatsTaken(players.length, seats);
    return {
      ...game,
      freeSeats: seats - players.length,
      terms: facts(listingText.firstTo(first_to), size, rated),
      winner: has_replay ? (players[winner ?? -1]?.id ?? null) : undefined,
      route: "/versus/matches/{id}",
    };
  }
  const { clock, result } = game;
  const players = [game.players.first, game.players.second].filter((seat) => seat !== null);
  return {
    ...game,
    game: "four",
    players,
    freeSeats: 2 - players.length,
    terms: facts(clock ?? listingText.noClock, rated),
    winner: result === "draw" ? null : result ? game.players[result]?.id : undefined,
    route: "/four/games/{id}",
  };
}

export function seatOf(listing: Listing, playerId: string | undefined): Seat | undefined {
  return listing.players.find(({ id }) => id === playerId);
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
