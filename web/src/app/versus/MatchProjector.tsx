import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { resultOf } from "#features/room/result";
import { hasResult, stateOf } from "#features/room/state";
import { useAttackAnimations } from "#features/versus/attackAnimation";
import { BoardGrid } from "#features/versus/BoardGrid";
import { byTeam } from "#features/versus/contestant";
import type { LiveMatch } from "#features/versus/liveMatch";
import { statusOf } from "#features/versus/MatchScreen";
import { TeamMark } from "#features/versus/marks";
import { Seat } from "#features/versus/Seat";
import { useWatchedMatch } from "#features/versus/useWatchedMatch";
import type { VersusMatch } from "#generated/types/protocol";
import { useRedirect } from "#lib/address/useRedirect";
import { identify } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { useTitle } from "#lib/browser/title";
import { findGame, showRoomNumber } from "#lib/listings/codes";
import { listingOf } from "#lib/listings/listing";
import { RuleList } from "#lib/matchRules/RuleList";
import { labelOf } from "#lib/names/names";
import { NameGrid } from "#lib/projector/NameGrid";
import { Projector } from "#lib/projector/Projector";
import { useDoor } from "#lib/projector/useDoor";
import { WayIn } from "#lib/projector/WayIn";
import { titleOf } from "#lib/site/games";
import { gamePath, homeOf, matchScreenPath } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { matchText } from "#lib/text/match";
import { roomText } from "#lib/text/room";
import { versusRoomText } from "#lib/text/versusRoom";
import { Button, LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Waiting } from "#lib/ui/Waiting";
import { ADAPTERS } from "./adapters";
import { MatchSummary } from "./MatchSummary";
import "./match-projector.css";

/** A room for a class to watch: the way in, then every board, then the result and any rematch. */
export function MatchProjector({ id }: { id: string }): VNode {
  const { value, problem, retry } = useLoaded(id, () => identify().then(() => findGame(id)));
  if (value && "game" in value) return <MatchOnScreen key={value.id} first={value} />;
  const hasFailed = Boolean(problem ?? value);
  return (
    <MessagePage
      title={hasFailed ? roomText.cannotOpen : roomText.opening}
      text={problem ?? (value ? versusRoomText.noScreen : roomText.oneMoment)}
    >
      {!hasFailed && <Waiting />}
      {retry && <Button onClick={retry}>{commonText.tryAgain}</Button>}
      {hasFailed && <LinkButton href={ROOT}>{commonText.seeAllGames}</LinkButton>}
    </MessagePage>
  );
}

function MatchOnScreen({ first }: { first: VersusMatch }): VNode {
  const redirect = useRedirect();
  const { game = first, live } = useWatchedMatch(ADAPTERS[first.game], first.id);
  const { status, next_game, players } = game;
  useEffect(() => void (next_game && redirect(matchScreenPath(next_game), true)), [next_game]);
  const state = stateOf(game, undefined);
  const name = facts(titleOf(game.game), listingText.room(showRoomNumber(game.room)));
  useTitle(name);
  const score = live?.view.score.value;
  const stillIn = score?.out.filter((isOut) => !isOut).length ?? players.length;
  return (
    <Projector
      back={homeOf(game.game)}
      title={status === "finished" ? resultOf(state) : live ? statusOf(live.view) : name}
      game={game.game}
      tools={
        status !== "finished" && (
          <b role="status">
            {live ? matchText.stillIn(stillIn) : listingText.seatsTaken(players.length, game.seats)}
          </b>
        )
      }
    >
      {status === "waiting" ? (
        <Arrivals game={game} />
      ) : (
        <div class="match-on-screen" data-is-over={status === "finished"}>
          {live && <Boards game={game} live={live} />}
          {hasResult(state) && (
            <section class="card stack">
              <MatchSummary game={game} score={score} />
            </section>
          )}
        </div>
      )}
    </Projector>
  );
}

function Arrivals({ game }: { game: VersusMatch }): VNode {
  return (
    <>
      <section class="card way-in">
        <WayIn path={gamePath(game.game, game.room)} door={useDoor()} />
        <p class="caption">{listingOf(game).terms}</p>
        <RuleList game={game.game} rules={game.rules} />
      </section>
      <NameGrid
        label={versusRoomText.waiting.players}
        people={game.players}
        markOf={game.teams > 0 ? ({ team }) => <TeamMark team={team} /> : undefined}
      />
    </>
  );
}

function Boards({ game, live }: { game: VersusMatch; live: LiveMatch }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useAttackAnimations(live, frame);
  const contestants = game.players.map((player) => ({
    name: labelOf(player),
    team: player.team,
    notice: player.left ? versusRoomText.left : undefined,
  }));
  return (
    <div class="all-boards" ref={frame}>
      <BoardGrid boards={contestants.length}>
        {byTeam(contestants).map((seat) => (
          <Seat key={seat} {...{ seat, contestants }} view={live.view} firstTo={game.first_to} />
        ))}
      </BoardGrid>
    </div>
  );
}
