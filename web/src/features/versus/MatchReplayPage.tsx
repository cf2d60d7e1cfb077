import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { VERSUS } from "#generated/types/constants";
import type { MatchResult } from "#generated/types/versus";
import { gameOfMatch } from "#generated/versus/rules";
import { cameFromArcade } from "#lib/address/history";
import { fetchBytes } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { useTitle } from "#lib/browser/title";
import { useKeys } from "#lib/input/keys";
import { nameOfRules, showHandicap } from "#lib/matchRules/rules";
import { handedReplay } from "#lib/replay/handOver";
import { handleReplayKey } from "#lib/replay/keys";
import { ReplayBar } from "#lib/replay/ReplayBar";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { titleOf } from "#lib/site/games";
import { homeOf, matchReplayPath } from "#lib/site/paths";
import { isStandalone, ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { facts, sentence } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { playText } from "#lib/text/play";
import { problemText } from "#lib/text/problems";
import { Button, LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { ShareField } from "#lib/ui/ShareField";
import { Waiting } from "#lib/ui/Waiting";
import type { GameAdapter } from "./adapter";
import { MatchScreen } from "./MatchScreen";
import { openReplay, type ReplayedMatch } from "./replayedMatch";
import { StatisticsButton } from "./statistics/StatisticsButton";

async function open(
  adapters: readonly GameAdapter[],
  id: string | undefined,
): Promise<ReplayedMatch> {
  const replay = id
    ? await fetchBytes("GET /versus/matches/{id}/replay", {
        path: { id },
        wording: { not_found: problemText.noMatchReplay },
      })
    : handedReplay("match");
  if (!replay) throw new Error(matchText.noReplayChosen);
  const game = gameOfMatch(replay);
  const adapter = adapters.find((adapter) => adapter.game === game);
  if (!adapter) throw new Error(matchText.otherGame(titleOf(game)));
  return openReplay(adapter, replay);
}

/** Shows the match that the server has under `id`, or else the local one. */
export function MatchReplayPage({
  adapters,
  id,
}: {
  adapters: readonly GameAdapter[];
  id?: string;
}): VNode {
  const { value: match, problem, retry } = useLoaded(id ?? "", () => open(adapters, id));
  if (match) return <Replay key={id} match={match} id={id} />;
  return (
    <MessagePage
      title={problem ? playText.replayDidNotOpen : matchText.openingReplay}
      text={problem ? sentence(problem) : matchText.oneMoment}
    >
      {!problem && <Waiting />}
      {retry && <Button onClick={retry}>{commonText.tryAgain}</Button>}
      {problem && (
        <LinkButton href={isStandalone ? "#" : ROOT}>
          {isStandalone ? commonText.menu : commonText.seeAllGames}
        </LinkButton>
      )}
    </MessagePage>
  );
}

function endingOf({ ending, winner }: MatchResult): string {
  return matchText.endings[ending] ?? (winner === null ? matchText.draw : matchText.over);
}

function Replay({ match, id }: { match: ReplayedMatch; id?: string }): VNode {
  const { view, playback, names, result, details, rules } = match;
  const { adapter } = view;
  useTitle(matchText.replayOf(titleOf(adapter.game)));
  const close = (): void =>
    cameFromArcade() ? history.back() : location.assign(homeOf(adapter.game).to);
  useLayoutEffect(() => () => view.dispose(), [view]);
  useKeys((event) => {
    if (event.key === "Escape" && !event.repeat) close();
    else handleReplayKey(playback, event);
  });
  const ended = view.score.value.last ? result : null;
  function noticeOf(seat: number): string | undefined {
    const departure = ended?.departures.find((departure) => departure.seat === seat);
    return departure && matchText.departures[departure.how];
  }
  const board = { round: String(view.round.value), seat: String(view.mainSeat.value + 1) };
  const source = id
    ? { query: { match: id, ...board } }
    : { query: board, replay: () => playback.replay };
  const bar = (
    <ReplayBar
      playback={playback}
      about={facts(
        titleOf(adapter.game),
        result && matchText.firstTo(result.first_to),
        nameOfRules(adapter.game, rules),
      )}
      fileName={`${adapter.game}-match`}
      review={
        <>
          <StatisticsButton
            isSmall
            game={adapter.game}
            {...{ id, names }}
            ownSeat={view.mainSeat.value}
            replay={async () => playback.replay}
          />
          <ReviewButton game={adapter.game} {...source} />
        </>
      }
      links={id && <ShareField label={playText.replayLink} path={matchReplayPath(id)} />}
    />
  );
  return (
    <MatchScreen
      view={view}
      contestants={names.map((name, seat) => ({
        name,
        notice: noticeOf(seat),
        team: details.teams[seat],
        note: showHandicap(details.handicaps[seat] ?? VERSUS.noHandicap),
      }))}
      firstTo={result?.first_to}
      status={ended ? endingOf(ended) : undefined}
      back={{ label: playText.closeReplay, to: close }}
      footer={bar}
    />
  );
}
