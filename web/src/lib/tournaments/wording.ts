// Tournaments and their results in words.

import type { ContestResult, TournamentTerms } from "#generated/types/protocol";
import { nameOfRules } from "#lib/matchRules/rules";
import { modeName, titleOf } from "#lib/site/games";
import { facts, formatMeasure } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { termsText } from "#lib/text/tournamentTerms";

/** Such as "Block Fall · Swiss · First to 2". */
export function termsOf({
  game,
  format,
  clock,
  first_to,
  mode,
  best_of,
  meetings,
  bots,
  match_rules,
}: TournamentTerms): string {
  return facts(
    titleOf(game),
    mode ? termsText.contestOf(modeName(mode)) : termsText.formats[format],
    meetings > 1 && termsText.meetTwice,
    best_of > 1 && termsText.bestOf(best_of),
    clock,
    first_to !== null && listingText.firstTo(first_to),
    match_rules && game !== "four" && nameOfRules(game, match_rules),
    bots && termsText.withBots,
  );
}

/** Such as "2½". */
export function formatPoints(points: number): string {
  const whole = Math.floor(points);
  return points === whole ? String(whole) : `${whole || ""}½`;
}

/** A race that is short of its goal goes by its lines. */
export function formatTry(attempt: ContestResult | null): string {
  if (!attempt) return "–";
  return attempt.result ? formatMeasure(attempt.result) : termsText.lines(attempt.lines);
}
