import type { VNode } from "preact";
import { formatTime } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { useCountdown, type Watched } from "#lib/tournaments/useTournament";

const text = tournamentText.stage;
/** A start that is further off than this is given as a time of day. */
const COUNTED_DOWN_MS = 60 * 60_000;

import { LOCALE } from "#lib/text/grammar";

const WHEN = new Intl.DateTimeFormat(LOCALE, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** A caption, and the large words or figures that go with it. */
function useStage({ tournament, at }: Watched): readonly [caption: string, figure: string] {
  const { status, format, round, round_count, countdown, undecided_count } = tournament;
  const { starts_in_ms, resumes_in_ms, ends_in_ms } = countdown;
  const [startsIn, resumesIn, endsIn] = [
    useCountdown(starts_in_ms, at),
    useCountdown(resumes_in_ms, at),
    useCountdown(ends_in_ms, at),
  ];
  const clock = (millis: number): string => formatTime(millis + 999);

  if (status === "finished") return ["", tournamentText.endings[tournament.ending ?? "completed"]];
  if (startsIn !== undefined && startsIn > COUNTED_DOWN_MS)
    return ["", text.startsAt(WHEN.format(tournament.starts_at ?? 0))];
  if (startsIn !== undefined) return [text.startsIn, clock(startsIn)];
  if (status === "waiting") return ["", text.waiting];
  if (resumesIn) return [round === 0 ? text.startsIn : text.roundIn(round + 1), clock(resumesIn)];
  if (endsIn !== undefined) return [text.timeLeft, clock(endsIn)];
  if (undecided_count === 0) return ["", tournament.held ? text.held(round + 1) : text.pairing];
  const isFinal = format === "knockout" && round === round_count;
  return [
    tournament.held ? text.held(round + 1) : text.gamesLeft(undecided_count),
    isFinal ? text.final : text.round(round, round_count),
  ];
}

/** Where the whole tournament has got to, with its clock. */
export function StageClock({ watched }: { watched: Watched }): VNode {
  const [caption, figure] = useStage(watched);
  return (
    <p class="tournament-stage" role="timer">
      {caption && <span class="caption">{caption}</span>} <b class="stage-figure">{figure}</b>
    </p>
  );
}
