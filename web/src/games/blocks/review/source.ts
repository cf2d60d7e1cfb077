// Finds the game that the address asks to review.

import { fetchReplay, isMatch } from "#features/solo/replayFiles";
import { queryValue } from "#lib/address/query";
import { fetchBytes } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { labelsBySeat } from "#lib/names/names";
import { handedReplay } from "#lib/replay/handOver";
import type { Query } from "#lib/site/paths";
import { reviewText } from "#lib/text/coach";
import { problemText } from "#lib/text/problems";
import { MatchBoards } from "../coach/rules";

export interface Source {
  /** What names it in the address. */
  readonly query: Query;
  /** By seat. A solo game has none. */
  readonly names: readonly string[];
  /** By round and seat, each board's replay. */
  readonly rounds: readonly (readonly Uint8Array[])[];
  /** Whether it is known to be the player's own solo game. */
  readonly isOwn: boolean;
}

export async function loadSource(): Promise<Source> {
  const [replay, match] = [queryValue("replay"), queryValue("match")];
  if (match) {
    const request = { path: { id: match }, wording: { not_found: problemText.noMatchReplay } };
    return sourceOf(await fetchBytes("GET /versus/matches/{id}/replay", request), { match }, false);
  }
  if (replay) {
    const { replay: bytes, run } = await fetchReplay(replay);
    return sourceOf(bytes, { replay }, run?.player.id === me.value?.id);
  }
  const [local = "", isOwn] = [queryValue("local"), queryValue("own") !== undefined];
  const handed = handedReplay("review", local);
  if (!handed) throw new Error(reviewText.noGame);
  return sourceOf(handed, { local, ...(isOwn && { own: "yes" }) }, isOwn);
}

function sourceOf(file: Uint8Array, query: Query, isOwn: boolean): Source {
  if (!isMatch(file)) return { query, names: [], rounds: [[file]], isOwn };
  const boards = new MatchBoards(file);
  const rounds = boards.rounds().map((round) => round.map((board) => Uint8Array.from(board)));
  const names = labelsBySeat(boards.names());
  boards.free();
  return { query, names, rounds, isOwn: false };
}
