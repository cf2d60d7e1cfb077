// A match of either kind as one visitor sees it. Every field is what the server has stated.

import type { Ending } from "#generated/types/four";
import type { FourAction, RoomGame } from "#generated/types/protocol";
import type { VersusAction, VersusEnding } from "#generated/types/versus";
import { type ListedPlayer, type Listing, listingOf, SIDES, seatOf } from "#lib/listings/listing";
import { tournamentPath } from "#lib/site/paths";
import { roomText } from "#lib/text/room";
import type { BackTarget } from "#lib/ui/BackButton";

export type RoomAction = FourAction | VersusAction;

export interface RoomState extends Listing {
  /** The visitor, unless they are a spectator. */
  readonly me?: ListedPlayer;
  /** All that the visitor may do now, apart from playing and taking a seat. */
  readonly actions: readonly RoomAction[];
  readonly host?: ListedPlayer;
  /** The host has taken the visitor's seat away. */
  readonly isRemoved: boolean;
  readonly ending: Ending | VersusEnding | null;
  /** Those whom the ending names, if it names anyone. */
  readonly leavers: readonly ListedPlayer[];
  readonly rematchOfferer?: ListedPlayer;
  readonly rematchDecliners: readonly ListedPlayer[];
  readonly nextGame: string | null;
  /** It was lost by someone who never began to play. */
  readonly isNoShow: boolean;
}

export function stateOf(game: RoomGame, playerId: string | undefined): RoomState {
  const listing = listingOf(game);
  const { players } = listing;
  const me = seatOf(listing, playerId);
  const wasPlayed = "game" in game ? game.has_replay : game.moves.length > 1;
  const isNoShow = game.ending === "abandoned" && !wasPlayed;
  const common = { ...listing, me, ending: game.ending, nextGame: game.next_game, isNoShow };
  if ("game" in game) {
    return {
      ...common,
      actions: (me && game.actions[me.seat]) ?? [],
      host: players.find(({ seat }) => seat === game.host),
      isRemoved: game.removed.some((id) => id === playerId),
      leavers: players.filter(({ seat, outcome }) => game.players[seat]?.left && outcome !== "win"),
      rematchOfferer: players.find(({ seat }) => seat === game.rematch_offer),
      rematchDecliners: players.filter(({ seat }) => game.rematch_declined.includes(seat)),
    };
  }
  const mySide = me && SIDES[me.seat];
  const declined = game.rematch_declined.map((side) => SIDES.indexOf(side));
  return {
    ...common,
    actions: mySide ? game.actions[mySide].map((action) => ({ action })) : [],
    isRemoved: false,
    leavers: players.filter(({ outcome }) => outcome === "loss"),
    rematchOfferer: players.find(({ seat }) => SIDES[seat] === game.rematch_offer),
    rematchDecliners: players.filter(({ seat }) => declined.includes(seat)),
  };
}

export function permits({ actions }: RoomState, name: RoomAction["action"]): boolean {
  return actions.some(({ action }) => action === name);
}

export function canTakeSeat({ me, status, freeSeats, isRemoved }: RoomState): boolean {
  return !me && status === "waiting" && freeSeats > 0 && !isRemoved;
}

export function hasResult({ players }: RoomState): boolean {
  return players.some(({ outcome }) => outcome);
}

/** Where the back button of a tournament's game leads. */
export function tournamentOf({ tournament }: RoomState): BackTarget | undefined {
  return tournament ? { label: roomText.toTournament, to: tournamentPath(tournament) } : undefined;
}
