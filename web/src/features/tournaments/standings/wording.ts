// A row of the standings in words.

import type { TournamentStanding, TournamentState } from "#generated/types/protocol";
import { facts } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { formatPoints, formatTry } from "#lib/tournaments/wording";

const text = tournamentText.standings;

export type Letter = keyof typeof text.letters;

export function lettersOf(results: string): Letter[] {
  return [...results] as Letter[];
}

/** What a row is ranked by: its points, or in a contest its best try. */
export function scoreOf({ format }: TournamentState, row: TournamentStanding): string {
  return format === "contest" ? formatTry(row.best_try) : formatPoints(row.points);
}

export function detailOf({ format, teams }: TournamentState, row: TournamentStanding): string {
  return facts(
    row.team !== null && teams[row.team],
    format === "contest" ? text.tries(row.tries) : text.record(row.wins, row.draws, row.losses),
    row.tie_break > 0 && text.tieBreak(row.tie_break),
  );
}

/** What an entrant is doing, if that is worth saying. */
export function activityOf(
  { status }: TournamentState,
  row: TournamentStanding,
): "playing" | "paused" | "out" | undefined {
  if (status !== "playing") return undefined;
  if (row.game || row.open_try) return "playing";
  if (row.knocked_out) return "out";
  return row.status === "paused" ? "paused" : undefined;
}
