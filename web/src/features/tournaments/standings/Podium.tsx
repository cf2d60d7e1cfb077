import { Crown } from "lucide-preact";
import type { VNode } from "preact";
import type { TournamentState } from "#generated/types/protocol";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { widthOf } from "#lib/projector/NameGrid";
import { formatOrdinal } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { formatPoints } from "#lib/tournaments/wording";
import "./podium.css";
import { scoreOf } from "./wording";

const MOST_NAMES_ON_A_STEP = 3;

interface Place {
  readonly rank: number;
  readonly label: string;
  readonly score: string;
}

/** Teams take the podium where there are any, since the standings show the players. */
function placesOf(tournament: TournamentState): Place[] {
  const { teams, team_standings, standings } = tournament;
  if (teams.length > 0)
    return team_standings.map(({ rank, team, points }) => ({
      rank,
      label: teams[team] ?? "",
      score: formatPoints(points),
    }));
  const scored = standings.filter((row) => tournament.format !== "contest" || row.best_try);
  return scored.map((row) => ({
    rank: row.rank,
    label: labelOf(row.player),
    score: tournament.format === "knockout" ? "" : scoreOf(tournament, row),
  }));
}

/** Those who share a step have names of one size. */
function longestOn(step: readonly Place[]): number {
  return Math.max(...step.slice(0, MOST_NAMES_ON_A_STEP).map(({ label }) => widthOf(label)));
}

/** The first three places. Those who are level share a step. */
export function Podium({ tournament }: { tournament: TournamentState }): VNode {
  const places = placesOf(tournament);
  const steps = [1, 2, 3].map((rank) => places.filter((it) => it.rank === rank));
  return (
    <ol class="podium" aria-label={tournamentText.podium}>
      {steps.map(
        (step) =>
          step[0] && (
            <li
              key={step[0].rank}
              data-rank={step[0].rank}
              style={{
                "--length": String(longestOn(step)),
                "--names": String(Math.min(step.length, MOST_NAMES_ON_A_STEP)),
              }}
            >
              {step[0].rank === 1 && <Crown aria-hidden="true" />}
              {step.slice(0, MOST_NAMES_ON_A_STEP).map(({ label }) => (
                <strong key={label}>
                  <Name label={label} />
                </strong>
              ))}
              {step.length > MOST_NAMES_ON_A_STEP && (
                <small>{tournamentText.andMore(step.length - MOST_NAMES_ON_A_STEP)}</small>
              )}
              <div>
                <b>{formatOrdinal(step[0].rank)}</b> <span>{step[0].score}</span>
              </div>
            </li>
          ),
      )}
    </ol>
  );
}
