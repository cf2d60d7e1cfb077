// A pairing in words.

import type { TournamentPairing } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { mention } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { tournamentText } from "#lib/text/tournaments";

const text = tournamentText.games;

export function playersOf({ players, names }: TournamentPairing): Player[] {
  return players.map((id, side) => ({ id, name: names[side] ?? "" }));
}

export function titleOfPairing(pairing: TournamentPairing): string {
  return listingText.between(playersOf(pairing).map(mention));
}

export function resultOf(pairing: TournamentPairing): string {
  const { result, winner, games, games_won } = pairing;
  const score = games.length > 1 && games_won.join("–");
  if (result === null) return facts(text.inPlay, score);
  if (result !== "won") return text.results[result];
  return facts(text.won(mention(playersOf(pairing).find(({ id }) => id === winner))), score);
}
