import { Flame } from "lucide-preact";
import type { VNode } from "preact";
import type {
  TournamentStanding,
  TournamentState,
  TournamentView,
} from "#generated/types/protocol";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { termsText } from "#lib/text/tournamentTerms";
import { formatPoints } from "#lib/tournaments/wording";
import { useSlide } from "#lib/ui/useSlide";
import { usePages } from "../usePages";
import "./standings.css";
import { activityOf, lettersOf, scoreOf } from "./wording";

const text = tournamentText.standings;

interface StandingsProps {
  readonly tournament: TournamentView;
  readonly onChoose: (row: TournamentStanding) => void;
}

/** Each row only opens a dialog, so a list that moves under a finger does no harm. */
export function Standings({ tournament, onChoose }: StandingsProps): VNode {
  const [rows, buttons] = usePages(tournament, "standings");
  const list = useSlide<HTMLOListElement>();
  const own = tournament.viewer.standing;
  const isOwn = ({ player }: TournamentStanding): boolean => player.id === own?.player.id;
  const hasStarted = tournament.status !== "waiting";
  const heading = hasStarted ? text.heading : text.entrants;

  return (
    <section class="card stack" aria-label={heading}>
      <h2 class="caption">{facts(heading, termsText.players(tournament.player_count))}</h2>
      {rows.length === 0 && <p class="muted">{text.nobody}</p>}
      <ol class="tournament-standings" ref={list}>
        {(own && !rows.some(isOwn) ? [...rows, own] : rows).map((row) => {
          const activity = activityOf(tournament, row);
          return (
            <li
              key={row.player.id}
              aria-current={isOwn(row)}
              data-rank={row.points > 0 && row.rank}
              data-activity={activity}
            >
              <button type="button" onClick={() => onChoose(row)}>
                {hasStarted && <span class="rank">{row.rank}</span>}{" "}
                <span class="who">
                  <Name label={labelOf(row.player)} />{" "}
                  <small class="muted one-line">
                    {facts(
                      row.team !== null && tournament.teams[row.team],
                      activity && text[activity],
                    )}
                  </small>
                </span>{" "}
                <Form row={row} /> {hasStarted && <b>{scoreOf(tournament, row)}</b>}
              </button>
            </li>
          );
        })}
      </ol>
      {buttons}
    </section>
  );
}

/** An entrant's latest results, and their streak. */
export function Form({ row }: { row: TournamentStanding }): VNode {
  return (
    <span class="form">
      <span
        role="img"
        aria-label={text.record(row.wins, row.draws, row.losses)}
        hidden={row.form === ""}
      >
        {lettersOf(row.form).map((letter, index) => (
          <i key={index} data-result={letter}>
            {text.letters[letter]}
          </i>
        ))}
      </span>
      {row.streak && <Flame role="img" aria-label={text.streak} />}
    </span>
  );
}

export function TeamStandings({ tournament }: { tournament: TournamentState }): VNode | null {
  const list = useSlide<HTMLOListElement>();
  if (tournament.teams.length === 0) return null;
  return (
    <section class="card stack" aria-label={text.teams}>
      <h2 class="caption">{text.teams}</h2>
      <ol class="tournament-standings" ref={list}>
        {tournament.team_standings.map(({ team, rank, points, members }) => (
          <li key={team} data-rank={points > 0 && rank}>
            <div>
              <span class="rank">{rank}</span>{" "}
              <span class="who">
                <bdi class="one-line">{tournament.teams[team]}</bdi>{" "}
                <small class="muted">{termsText.players(members)}</small>
              </span>{" "}
              <b>{formatPoints(points)}</b>
            </div>
          </li>
        ))}
      </ol>
      <p class="muted">{text.teamRule(tournament.team_scorers)}</p>
    </section>
  );
}
