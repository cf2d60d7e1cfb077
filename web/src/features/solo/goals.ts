// How a result stands to another, and the nearest one that is still to be beaten.

import type { CheckedRun } from "#generated/types/protocol";
import type { Measure } from "#generated/types/replay";
import { call } from "#lib/api/api";
import { formatCount, formatDecimal, formatOrdinal } from "#lib/text/format";
import { soloText } from "#lib/text/solo";

/** How much better `one` is than `other`, or less than 0 if it is worse. */
export function lead(one: Measure, other: Measure): number {
  return one.unit === "points" ? one.value - other.value : other.value - one.value;
}

export function formatGap(one: Measure, other: Measure): string {
  const gap = Math.abs(lead(one, other));
  return one.unit === "points" ? formatCount(gap) : soloText.seconds(formatDecimal(gap / 1000, 2));
}

/** Such as "340 short of 3rd today", for the place above the player's in the shortest period that has one. */
export async function nextPlace({ run, ranks }: CheckedRun): Promise<string | undefined> {
  const own = ranks.find(({ rank }) => rank > 1);
  if (!own || !run.board || !run.result) return undefined;
  const [path, { period }] = [{ game: run.game, board: run.board }, own];
  const { rows } = await call("GET /leaderboards/{game}/{board}", { path, query: { period } });
  const { result } = run;
  const above = rows.findLast(
    (row) => row.rank < own.rank && row.run.result && lead(row.run.result, result) > 0,
  );
  if (!above?.run.result) return undefined;
  return soloText.shortOf[period](formatGap(result, above.run.result), formatOrdinal(above.rank));
}
