import type { VNode } from "preact";
import type { Statistics } from "#generated/types/coach";
import { statisticsText as text } from "#lib/text/coach";
import { formatCount, formatTime } from "#lib/text/format";

/** Progress over time, with the player's best game behind it. */
export function PaceChart({ own, best }: { own: Statistics; best: Statistics | undefined }): VNode {
  // An endless best could dwarf this game, so it is shown only as far as this one went.
  const duration = Math.max(1, own.elapsed_ms, own.is_race ? (best?.elapsed_ms ?? 0) : 0);
  const [line = [], bestLine] = [own, best].map((game) =>
    game?.pace.filter(({ elapsed_ms }) => elapsed_ms <= duration),
  );
  const top = Math.max(1, ...[...line, ...(bestLine ?? [])].map(({ progress }) => progress));
  const pointsOf = (pace: Statistics["pace"]): string =>
    pace
      .map((it) => `${(it.elapsed_ms / duration) * 100},${100 - (it.progress / top) * 100}`)
      .join(" ");
  const summary = text.paceSummary(
    formatCount(line.at(-1)?.progress ?? 0),
    formatTime(own.elapsed_ms),
  );
  return (
    <figure class="pace-chart">
      <figcaption>
        <span class="caption">{text.pace}</span>
        <span class="own">{text.thisGame}</span>
        {best && <span class="best">{text.yourBest}</span>}
      </figcaption>
      <span class="top" aria-hidden="true">
        {formatCount(top)}
      </span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path d="M0 0h100M0 50h100M0 100h100" />
        {bestLine && <polyline class="best" points={pointsOf(bestLine)} />}
        <polyline class="own" points={pointsOf(line)} />
      </svg>
      <span class="end" aria-hidden="true">
        {formatTime(duration)}
      </span>
    </figure>
  );
}
