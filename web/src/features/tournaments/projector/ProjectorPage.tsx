import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type {
  TournamentStanding,
  TournamentState,
  TournamentView,
} from "#generated/types/protocol";
import { useRedirect } from "#lib/address/useRedirect";
import { useInviteLink } from "#lib/api/invites";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { useTitle } from "#lib/browser/title";
import { showTournamentNumber } from "#lib/listings/codes";
import { NameGrid } from "#lib/projector/NameGrid";
import { Projector } from "#lib/projector/Projector";
import { useDoor } from "#lib/projector/useDoor";
import { LargeCode, shortAddress, WayIn } from "#lib/projector/WayIn";
import { isFalling } from "#lib/site/games";
import { entryPath, projectorPath, tournamentPath } from "#lib/site/paths";
import { facts } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { termsText } from "#lib/text/tournamentTerms";
import { useTournament } from "#lib/tournaments/useTournament";
import { formatPoints, termsOf } from "#lib/tournaments/wording";
import { useChange } from "#lib/ui/useChange";
import { Waiting } from "#lib/ui/Waiting";
import { BotCommand } from "../BotCommand";
import { EntrantDialog } from "../EntrantDialog";
import { BracketTree, canDrawBracket, roundsOf } from "../games/Bracket";
import { LiveBoards } from "../games/Games";
import { useFeatured } from "../games/useFeatured";
import { resultOf, titleOfPairing } from "../games/wording";
import { OrganiserButtons } from "../OrganiserTools";
import { StageClock } from "../StageClock";
import { hasResults, isOpenToEnter } from "../stage";
import { Podium } from "../standings/Podium";
import { TournamentLoader } from "../TournamentLoader";
import { SlidingStandings } from "./SlidingStandings";
import "./tournament-screen.css";

const LATEST_RESULTS = 6;
const BRACKET_ROUNDS = 3;

/** A tournament for a room to watch: the way in, then the play, and then the podium. */
export function ProjectorPage({ id }: { id: string }): VNode {
  return (
    <TournamentLoader code={id}>
      {(first) => <TournamentScreen key={first.id} first={first} />}
    </TournamentLoader>
  );
}

function TournamentScreen({ first }: { first: TournamentView }): VNode {
  useTitle(first.name);
  const redirect = useRedirect();
  const [watched, accept] = useTournament(first);
  const { tournament } = watched;
  const { id, game, next_tournament, standings } = tournament;
  const [entrant, openEntrant] = useState<TournamentStanding>();
  useChange(
    next_tournament,
    () => next_tournament && redirect(projectorPath(next_tournament), true),
  );
  useChange(tournament.status, () =>
    new SoundPlayer(game).play(hasResults(tournament) ? SOUNDS.win : SOUNDS.start),
  );

  return (
    <Projector
      back={{ label: tournament.name, to: tournamentPath(id) }}
      title={<bdi>{tournament.name}</bdi>}
      game={game}
      tools={
        <>
          {tournament.status === "waiting" && (
            <b role="status">{termsText.players(tournament.player_count)}</b>
          )}
          {(tournament.status !== "waiting" || tournament.starts_at !== null) && (
            <StageClock watched={watched} />
          )}
          <OrganiserButtons tournament={tournament} onChange={accept} />
        </>
      }
    >
      {tournament.status === "waiting" ? (
        <>
          <Entrance tournament={tournament} />
          <NameGrid
            label={tournamentText.standings.entrants}
            people={standings.map(({ player }) => player)}
            onChoose={(chosen) =>
              openEntrant(standings.find(({ player }) => player.id === chosen.id))
            }
          />
        </>
      ) : (
        <UnderWay tournament={tournament} />
      )}
      {entrant && (
        <EntrantDialog
          tournament={tournament}
          chosen={entrant}
          onChange={accept}
          onClose={() => openEntrant(undefined)}
        />
      )}
    </Projector>
  );
}

function Entrance({ tournament }: { tournament: TournamentState }): VNode {
  const door = useDoor();
  return (
    <section class="card way-in">
      <WayIn path={entryPath(tournament.number)} door={door} />
      {!door && (
        <LargeCode label={tournamentText.number} code={showTournamentNumber(tournament.number)} />
      )}
      <BotCommand tournament={tournament} doorCode={door?.code} />
      <p class="caption">{termsOf(tournament)}</p>
    </section>
  );
}

function UnderWay({ tournament }: { tournament: TournamentState }): VNode {
  const address = shortAddress(useInviteLink(entryPath(tournament.number)));
  const door = useDoor();
  const isRace = tournament.format === "contest" && tournament.status === "playing";
  const hidden = tournament.player_count - tournament.standings.length;
  return (
    <div
      class="tournament-play"
      data-is-race={isRace}
      data-is-small={tournament.standings.length <= 14}
    >
      <SlidingStandings tournament={tournament} />
      {hasResults(tournament) && <Podium tournament={tournament} />}
      {tournament.status === "playing" && !isRace && <Action tournament={tournament} />}
      <footer>
        <span class="one-line">
          {facts(termsOf(tournament), hidden > 0 && termsText.players(tournament.player_count))}
        </span>
        <span class="team-scores">
          {tournament.team_standings.map(({ team, points }) => (
            <span key={team}>
              <bdi>{tournament.teams[team]}</bdi> <b>{formatPoints(points)}</b>
            </span>
          ))}
        </span>
        {isOpenToEnter(tournament) && (
          <span translate={false}>
            {facts(tournamentText.joinAt(address), door && tournamentText.withCode(door.code))}
          </span>
        )}
      </footer>
    </div>
  );
}

/** The leading games or, between them, what has just happened. */
function Action({ tournament }: { tournament: TournamentState }): VNode {
  const { game, pairings, round, round_count } = tournament;
  const featured = useFeatured(tournament, isFalling(game) ? 2 : 4);
  if (featured.length > 0) return <LiveBoards game={game} pairings={featured} />;
  if (canDrawBracket(tournament) && round_count - round <= BRACKET_ROUNDS)
    return <BracketTree rounds={roundsOf(tournament, BRACKET_ROUNDS)} />;
  const decided = pairings.filter(({ result }) => result !== null && result !== "bye");
  const latest =
    round_count > 0
      ? decided.filter((it) => it.round === round).slice(0, LATEST_RESULTS)
      : decided.slice(-LATEST_RESULTS).reverse();
  if (latest.length === 0) {
    return (
      <div class="nobody-yet">
        <Waiting />
        <p>{tournamentText.stage.pairing}</p>
      </div>
    );
  }
  return (
    <section class="card latest-results" aria-label={tournamentText.games.latest}>
      <h2 class="caption">{tournamentText.games.latest}</h2>
      {latest.map((pairing) => (
        <p key={pairing.number}>
          <bdi class="one-line">{titleOfPairing(pairing)}</bdi>{" "}
          <small class="one-line">{resultOf(pairing)}</small>
        </p>
      ))}
    </section>
  );
}
