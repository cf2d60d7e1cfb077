import "./sliding-standings.css";
import { Pause } from "lucide-preact";
import type { VNode } from "preact";
import type { ContestResult, TournamentState } from "#generated/types/protocol";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { widthOf } from "#lib/projector/NameGrid";
import { tournamentText } from "#lib/text/tournaments";
import { useSlide } from "#lib/ui/useSlide";
import { Form } from "../standings/Standings";
import { activityOf, scoreOf } from "../standings/wording";

const MOST_IN_ONE_COLUMN = 14;
/** So that a field of three does not get rows as tall as doors. */
const FEWEST_ROWS = 5;
const SPRINT_LINES = 40;

/** How far a try has got, from 0 to 1: towards its goal in a race, and else beside the best. */
function progressOf(
  attempt: ContestResult | null,
  all: readonly (ContestResult | null)[],
  mode: string | null,
): number {
  if (!attempt) return 0;
  if (attempt.result?.unit === "millis") return 1;
  const amount = (it: ContestResult | null): number =>
    it?.result?.unit === "points" ? it.result.value : (it?.lines ?? 0);
  const goal = mode === "sprint" ? SPRINT_LINES : Math.max(1, ...all.map(amount));
  return Math.min(1, amount(attempt) / goal);
}

/** Everyone at once, in one column or two. In a contest each row is also a lane of the race. */
export function SlidingStandings({ tournament }: { tournament: TournamentState }): VNode {
  const { standings, mode } = tournament;
  const list = useSlide<HTMLOListElement>();
  const columns = standings.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.max(FEWEST_ROWS, Math.ceil(standings.length / columns));
  const tries = standings.flatMap((row) => [row.best_try, row.open_try]);

  return (
    <ol
      class="sliding-standings"
      ref={list}
      aria-label={tournamentText.standings.heading}
      style={{ "--columns": String(columns), "--rows": String(rows) }}
    >
      {standings.map((row) => {
        const [label, activity] = [labelOf(row.player), activityOf(tournament, row)];
        const lane = mode !== null && {
          "--best": String(progressOf(row.best_try, tries, mode)),
          "--now": String(progressOf(row.open_try, tries, mode)),
        };
        return (
          <li key={row.player.id} data-rank={row.points > 0 && row.rank} data-activity={activity}>
            <div style={{ "--length": String(widthOf(label)), ...lane }}>
              {lane && <i class="lane" />}
              <span class="rank">{row.rank}</span>{" "}
              <span class="who">
                <Name label={label} />
              </span>{" "}
              {activity === "paused" && (
                <Pause role="img" aria-label={tournamentText.standings.paused} />
              )}
              <Form row={row} /> <b>{scoreOf(tournament, row)}</b>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
