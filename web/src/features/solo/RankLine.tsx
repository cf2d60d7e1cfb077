import { ListOrdered } from "lucide-preact";
import type { VNode } from "preact";
import type { CheckedRun, Period } from "#generated/types/protocol";
import { titleOf } from "#lib/site/games";
import { leaderboardPath, replayPath } from "#lib/site/paths";
import { dateOf, dayOf } from "#lib/text/calendar";
import { capitalise, formatMeasure, plural } from "#lib/text/format";
import { ShareField } from "#lib/ui/ShareField";
import type { AnySession } from "./session";
import "./rank-line.css";
import { isOutboxStored } from "#lib/runs/outbox";
import { isRanked } from "./seeds";

const PERIODS: Readonly<Record<Period, string>> = {
  today: "today",
  week: "this week",
  all: "all time",
};

/** What the game that has just ended counts for. */
export function RankLine({ session }: { session: AnySession }): VNode | null {
  const { stakes, ended, supply } = session.scorer;
  const submission = ended.value?.submission?.value;
  if (submission?.state === "checked") {
    const { run } = submission.checked;
    // Both are by the server's clock, which a device's may be far from.
    const today = Math.max(dayOf(run.at), supply?.daily?.day ?? 0);
    return <Ranks checked={submission.checked} isOfToday={run.day === today} />;
  }

  function note(): string | undefined {
    if (submission?.state === "sending") return "Checking your run…";
    if (submission && submission.state !== "refused" && !isOutboxStored.value) {
      return "Not sent yet, and this browser cannot save it. Keep this page open.";
    }
    if (submission?.state === "waiting") return "Saved. It will be ranked when the arcade answers.";
    if (submission?.state === "held")
      return "You were signed out. This run is saved until you sign in.";
    if (submission?.state === "refused") return `Not ranked. ${submission.reason}`;
    if (stakes.value === "practice") return "Practice: not ranked.";
    if (!supply || !isRanked(session.game, session.mode.value)) return undefined;
    if (stakes.value === "unranked") return "Not ranked: its pieces were not dealt by the arcade.";
    return ended.value?.replay ? "Only a finished run is ranked." : "Too long to be ranked.";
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
  const periods = isOfToday ? PERIODS : { ...PERIODS, today: `on ${dateOf(run.day)}` };
  const places = shown
    .map(({ rank, period }) => `#${rank} ${periods[period]}`.replaceAll(" ", "\u00a0"))
    .join(" · ");
  const lead = earned.length > 0 ? "" : "You are still ";
  const words = lead + places + (streak === null ? "" : ` · ${plural(streak, "day")} in a row`);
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
          label="Your result, to share"
          lead={`${boast(checked)} · `}
          path={replayPath(run)}
        />
      )}
    </>
  );
}

function boast({ run, ranks, streak }: CheckedRun): string {
  const parts = [
    `${titleOf(run.game)} daily ${dateOf(run.day)}`,
    `${capitalise(run.mode)} ${run.result ? formatMeasure(run.result) : ""}`,
    ranks[0]?.by_this_run && `#${ranks[0].rank}`,
    `${plural(streak ?? 0, "day")} in a row`,
  ];
  return parts.filter(Boolean).join(" · ");
}
