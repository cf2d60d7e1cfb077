import type { Side } from "#generated/types/four";
import type { GameSummary } from "#generated/types/protocol";

export const SIDES: readonly Side[] = ["first", "second"];

export function otherSide(side: Side): Side {
  return side === "first" ? "second" : "first";
}

/** The seat that a player has in a game, if any. */
export function sideOf(game: GameSummary, playerId: string | undefined): Side | undefined {
  return SIDES.find((side) => playerId !== undefined && game.players[side]?.id === playerId);
}

export function hasBothPlayers({ players }: GameSummary): boolean {
  return players.first !== null && players.second !== null;
}
