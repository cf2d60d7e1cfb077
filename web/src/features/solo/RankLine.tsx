import { ListOrdered } from "lucide-preact";
import type { VNode } from "preact";
import type { CheckedRun, Period } from "#generated/types/protocol";
import { modeName, titleOf } from "#lib/site/games";
import { leaderboardPath, replayPath } from "#lib/site/paths";
import { dateOf, dayOf } from "#lib/text/calendar";
import { facts, formatMeasure } from "#lib/text/format";
import { soloText } from "#lib/text/solo";
import { ShareField } from "#lib/ui/ShareField";
import type { AnySession } from "./session";
import "./rank-line.css";
import { isOutboxStored } from "#lib/runs/outbox";
import { isRanked } from "./seeds";

/** The ranks of the game that has just ended, or why it has none. */
export function RankLine({ session }: { session: AnySession }): VNode | null {
  const { stakes, ended, seeds } = session.scorer;
  const submission = ended.value?.submission?.value;
  if (submission?.state === "checked") {
    const { run } = submission.checked;
    // Both are by the server's clock, which a device's may be far from.
    const today = Math.max(dayOf(run.at), seeds?.daily?.day ?? 0);
    return <Ranks checked={submission.checked} isOfToday={run.day === today} />;
  }

  function note(): string | undefined {
    const { run } = soloText;
    if (submission?.state === "sending") return run.sending;
    if (submission?.state === "refused") return run.refused(submission.reason);
    if (submission && !isOutboxStored.value) return run.notStored;
    if (submission) return submission.state === "held" ? run.held : run.waiting;
    if (stakes.value === "practice") return run.practice;
    if (!seeds || !isRanked(session.game, session.mode.value)) return undefined;
    if (stakes.value === "unranked") return run.ownSeed;
    return ended.value?.replay ? run.unfinished : run.tooLong;
  }
  const text = note();
  return text === undefined ? null : (
    <p class="rank-line muted" role="status">
      {text}
    </p>
  );
}

function Ranks({ checked, isOfToday }: { checked: CheckedRun; isOfToday: boolean }): VNode {
  const { run, ranks, streak } = checked;
  const earned = ranks.filter((rank) => rank.by_this_run);
  const shown = earned.length > 0 ? earned : ranks.slice(-1);
  const placeIn = (period: Period, rank: number): string =>
    period === "today" && !isOfToday
      ? soloText.rankOn(rank, dateOf(run.day))
      : soloText.rankIn[period](rank);
  const places = facts(
    ...shown.map(({ period, rank }) => placeIn(period, rank).replaceAll(" ", "\u00a0")),
  );
  const words = facts(
    earned.length > 0 ? places : soloText.stillRanked(places),
    streak !== null && soloText.daysInARow(streak),
  );
  return (
    <>
      <p class="rank-line" role="status">
        {/* The daily board shows only today's challenge. */}
        {run.board === "daily" && !isOfToday ? (
          words
        ) : (
          <a href={leaderboardPath(run.game, run.board ?? run.mode, shown.at(-1)?.period)}>
            <ListOrdered size={18} aria-hidden="true" />
            {words}
          </a>
        )}
      </p>
      {streak !== null && (
        <ShareField
          label={soloText.resultToShare}
          lead={`${resultToShare(checked)} · `}
          path={replayPath(run)}
        />
      )}
    </>
  );
}

function resultToShare({ run, ranks, streak }: CheckedRun): string {
  return facts(
    soloText.dailyOf(titleOf(run.game), dateOf(run.day)),
    `${modeName(run.mode)} ${run.result ? formatMeasure(run.result) : ""}`,
    ranks[0]?.by_this_run && `#${ranks[0].rank}`,
    soloText.daysInARow(streak ?? 0),
  );
}
