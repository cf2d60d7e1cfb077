// Who is in a seat, and what a match's score says of them.

import type { ComponentChildren } from "preact";
import type { Score } from "#generated/types/versus";
import { formatOrdinal } from "#lib/text/format";
import { matchText } from "#lib/text/match";

export interface Contestant {
  readonly name: string;
  /** Shown beside the name, such as a rating. */
  readonly note?: ComponentChildren;
  /** Shown over the board, in place of "Out". */
  readonly notice?: string;
  readonly team?: number | null;
}

export interface SeatState {
  readonly isOut: boolean;
  readonly isWinner: boolean;
  readonly hasWonRound: boolean;
  /** In a round of more than two, once it is known. */
  readonly place?: number;
  /** What is written over the board. */
  readonly notice?: string;
  readonly knockedOutBy?: string;
  /** In this round. */
  readonly knockOuts: number;
}

export function areAllies(
  contestants: readonly Contestant[],
  one: number,
  other: number | null,
): boolean {
  const team = contestants[one]?.team;
  return one === other || (team != null && other !== null && team === contestants[other]?.team);
}

/** The seats, with each team's together. */
export function byTeam(contestants: readonly Contestant[]): number[] {
  const teamOf = (seat: number): number => contestants[seat]?.team ?? 0;
  return [...contestants.keys()].toSorted((a, b) => teamOf(a) - teamOf(b));
}

export function seatStateOf(
  score: Score,
  contestants: readonly Contestant[],
  seat: number,
): SeatState {
  const { out, decided, winner, last, leader, places, knocked_out_by } = score;
  const isWinner = last && areAllies(contestants, seat, leader);
  // Someone who leaves after winning a round can still lose the match.
  const wonRound = decided && areAllies(contestants, seat, winner) && !(last && leader !== null);
  const isOut = Boolean(out[seat]) && !isWinner && !wonRound;
  const place = (isOut && out.length > 2 && places[seat]) || undefined;
  const outNotice = place ? formatOrdinal(place) : matchText.out;
  const state = wonRound ? matchText.roundWinner : isOut ? outNotice : undefined;
  const ownNotice = contestants[seat]?.notice;
  return {
    isOut,
    isWinner,
    hasWonRound: wonRound && !ownNotice,
    place,
    notice: isWinner ? matchText.winner : (ownNotice ?? state),
    knockedOutBy: isOut ? contestants[knocked_out_by[seat] ?? -1]?.name : undefined,
    knockOuts: knocked_out_by.filter((by) => by === seat).length,
  };
}
