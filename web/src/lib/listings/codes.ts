// The numbers and links of rooms and tournaments, as they are shown and as people paste them.

import { LIMITS } from "#generated/types/constants";
import type { RoomGame, TournamentView } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { GAMES } from "#lib/site/games";
import { problemText } from "#lib/text/problems";

const ID = `[0-9a-z]{${LIMITS.idLength}}`;
const NUMBER = String.raw`\d(?:[\s-]?\d){${LIMITS.roomDigits - 1}}`;
const SLUGS = [...Object.values(GAMES).map(({ slug }) => slug), "versus"].join("|");
const IN_LINK = new RegExp(String.raw`/(?:${SLUGS})/\s*(${ID}|${NUMBER})`);
const CODE = new RegExp(`^(${ID}|${NUMBER})$`);

const TOURNAMENT_NUMBER = new RegExp(String.raw`^\d{${LIMITS.tournamentDigits}}$`);
const IN_TOURNAMENT_LINK = new RegExp(
  String.raw`/(?:t|tournaments)/(${ID}|\d{${LIMITS.tournamentDigits}})`,
);

export function showRoomNumber(room: string): string {
  return `${room.slice(0, 3)} ${room.slice(3)}`;
}

/**
 * Finds the game that a room number, a game's id or a link to either stands for. With `latest`, an
 * id stands for the latest game of its room.
 */
export async function findGame(pasted: string, query?: { latest: boolean }): Promise<RoomGame> {
  const text = pasted.normalize("NFKC").toLowerCase();
  const inLink = IN_LINK.exec(text)?.[1];
  const code = (inLink ?? text.replace(/^\s*room/, "")).replace(/[\s\p{P}\p{Cf}]/gu, "");
  if (!CODE.test(code)) throw new ApiError("not_found", problemText.notARoomCode);
  const wording = { not_found: problemText.noSuchRoom };
  return call("GET /rooms/{number}", { path: { number: code }, query, wording });
}

export function showTournamentNumber(number: string): string {
  return `${number.slice(0, 2)} ${number.slice(2)}`;
}

/** The number or id of a tournament, if that or a link to one is what was pasted. */
export function tournamentCodeIn(pasted: string): string | undefined {
  const text = pasted.normalize("NFKC").toLowerCase();
  const digits = text.replace(/[\s\p{P}\p{Cf}]/gu, "");
  return IN_TOURNAMENT_LINK.exec(text)?.[1] ?? TOURNAMENT_NUMBER.exec(digits)?.[0];
}

export function findTournament(code: string): Promise<TournamentView> {
  const wording = { not_found: problemText.noSuchTournament };
  return call("GET /tournaments/{id}", { path: { id: code }, wording });
}
