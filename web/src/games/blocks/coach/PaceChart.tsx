import type { VNode } from "preact";
import type { Statistics } from "#generated/types/coach";
import { statisticsText as text } from "#lib/text/coach";
import { formatCount, formatTime } from "#lib/text/format";
import { type Line, LineChart } from "#lib/ui/LineChart";

/** Progress over time, with the player's best game behind it. */
export function PaceChart({ own, best }: { own: Statistics; best: Statistics | undefined }): VNode {
  // An endless best could dwarf this game, so it is shown only as far as this one went.
  const duration = Math.max(1, own.elapsed_ms, own.is_race ? (best?.elapsed_ms ?? 0) : 0);
  const lineOf = (name: string, { pace }: Statistics): Line => ({
    name,
    points: pace
      .filter((it) => it.elapsed_ms <= duration)
      .map((it) => [it.elapsed_ms, it.progress]),
  });
  const lines = [lineOf(text.thisGame, own), ...(best ? [lineOf(text.yourBest, best)] : [])];
  const reached = formatCount(own.pace.at(-1)?.progress ?? 0);
  const summary = text.paceSummary(reached, formatTime(own.elapsed_ms));
  return <LineChart caption={text.pace} {...{ summary, duration, lines }} />;
}
