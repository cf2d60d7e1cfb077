import { LogIn, LogOut, Pause, Play, Repeat } from "lucide-preact";
import type { VNode } from "preact";
import type { TournamentState, TournamentView } from "#generated/types/protocol";
import { useRequest } from "#lib/api/useRequest";
import { useAnnouncement } from "#lib/browser/announce";
import { mention } from "#lib/names/names";
import { tournamentPath } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { tournamentText } from "#lib/text/tournaments";
import { termsText } from "#lib/text/tournamentTerms";
import type { Watched } from "#lib/tournaments/useTournament";
import { termsOf } from "#lib/tournaments/wording";
import { Button, LinkButton } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { BotCommand } from "./BotCommand";
import { enter, withdraw } from "./requests";
import { StageClock } from "./StageClock";
import { hasResults, permits, placeToPlay } from "./stage";

const text = tournamentText;

function nextStepOf(tournament: TournamentView): string | undefined {
  const { next, standing } = tournament.viewer;
  if (!next) return undefined;
  if (next.step === "play" || next.step === "await_game")
    return text.next[next.step](mention(next.opponent));
  if (next.step !== "over") return text.next[next.step];
  return standing && hasResults(tournament)
    ? text.next.over(termsText.place(standing.rank, tournament.player_count))
    : undefined;
}

interface EntryCardProps {
  readonly watched: Watched;
  readonly onChange: (tournament: TournamentView) => void;
}

/** The tournament's terms and clock, what comes next for the visitor, and their way in or out. */
export function EntryCard({ watched, onChange }: EntryCardProps): VNode {
  const { tournament } = watched;
  const { id, game, teams, viewer, next_tournament } = tournament;
  const { problem, run } = useRequest();
  const [nextStep, place] = [
    nextStepOf(tournament),
    viewer.next && placeToPlay({ id, game, next: viewer.next }),
  ];
  useAnnouncement(nextStep);
  const join = (team?: number) => () => run(() => enter(id, team).then(onChange));
  const isNew = permits(tournament, "join") && !viewer.standing;
  // An organiser's main button is Start.
  const tone = permits(tournament, "end") ? "plain" : "primary";

  return (
    <section class="card stack entry-card" aria-label={termsOf(tournament)}>
      <StageClock watched={watched} />
      {nextStep && <p class="next-step">{nextStep}</p>}
      <Problem text={problem} />
      <div class="row">
        {place && (
          <LinkButton tone="primary" icon={Play} href={place}>
            {commonText.play}
          </LinkButton>
        )}
        {isNew && teams.length === 0 && (
          <Button tone={tone} icon={LogIn} onClick={join()}>
            {text.enter}
          </Button>
        )}
        {isNew &&
          teams.map((team, index) => (
            <Button key={team} tone={tone} onClick={join(index)}>
              {text.enterFor(team)}
            </Button>
          ))}
        {permits(tournament, "join") && !isNew && (
          <Button tone="primary" icon={LogIn} onClick={join()}>
            {text.comeBack}
          </Button>
        )}
        {permits(tournament, "withdraw") && !place && viewer.next?.step !== "await_end" && (
          <Button
            icon={tournament.status === "waiting" ? LogOut : Pause}
            onClick={() => run(() => withdraw(id).then(onChange))}
          >
            {tournament.status === "waiting" ? text.leave : text.pause}
          </Button>
        )}
        {next_tournament && (
          <LinkButton tone="primary" icon={Repeat} href={tournamentPath(next_tournament)}>
            {text.goToNext}
          </LinkButton>
        )}
      </div>
      <p class="muted">
        {facts(
          termsOf(tournament),
          tournament.rated && listingText.rated,
          text.organisedBy(mention(tournament.organiser)),
        )}
      </p>
      {tournament.status === "waiting" && (
        <p class="muted">
          {text.create.formatHints[tournament.format]} {lengthOf(tournament)}
        </p>
      )}
      <BotCommand tournament={tournament} />
    </section>
  );
}

function lengthOf({ estimate_ms, round_count, player_count }: TournamentState): string {
  const minutes = Math.max(1, Math.round(estimate_ms / 60_000));
  if (round_count === 0) return text.create.takes(minutes);
  return player_count > 1 ? text.create.takesAbout(minutes, round_count, player_count) : "";
}
