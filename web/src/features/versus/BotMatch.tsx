import { Film, LayoutGrid } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { showHandicap } from "#lib/matchRules/rules";
import { PauseButton } from "#lib/play/PauseButton";
import { PausePanel } from "#lib/play/PausePanel";
import { ResultPanel } from "#lib/play/ResultPanel";
import { useWatchMatch } from "#lib/replay/handOver";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { matchText } from "#lib/text/match";
import { playbackText } from "#lib/text/playback";
import { Button } from "#lib/ui/Button";
import { isDialogOpen } from "#lib/ui/Dialog";
import { PlayAgain } from "#lib/ui/Result";
import type { GameAdapter } from "./adapter";
import { botNames } from "./choices";
import { ComputerMatch, type Lineup } from "./computerMatch";
import { useControls } from "./controls";
import { MatchScreen } from "./MatchScreen";
import { ShareMatch } from "./ShareMatch";
import { placeOf, Standings } from "./Standings";
import { StatisticsButton } from "./statistics/StatisticsButton";

interface BotMatchProps {
  readonly adapter: GameAdapter;
  readonly lineup: Lineup;
  /** Going to a replay would give up a place in the queue. */
  readonly canLeave: boolean;
  readonly onAgain: () => void;
  readonly onMenu: () => void;
}

/** One match against bots, from its countdown to its result. */
export function BotMatch({ adapter, lineup, canLeave, onAgain, onMenu }: BotMatchProps): VNode {
  const [match] = useState(() => new ComputerMatch(adapter, lineup));
  useLayoutEffect(() => () => match.dispose(), [match]);
  const toggle = (): void => (match.isPaused.value ? match.resume() : match.pause());
  const pause = (): void => match.pause();
  useControls(match.live, { onPause: () => isDialogOpen() || toggle(), onInterrupt: pause });

  const watch = useWatchMatch();
  const names = [matchText.you, ...botNames(lineup.levels)];
  const score = match.live.view.score.value;
  const { wins, leader, last: isOver } = score;
  const [isPaused, problem] = [match.isPaused.value, match.problem.value];
  const standings = names.map((name, seat) => ({
    name,
    wins: wins[seat] ?? 0,
    isWinner: seat === leader,
  }));
  const title =
    leader === null
      ? matchText.draw
      : leader === 0
        ? matchText.youWin
        : (placeOf({ standings, score, ownSeat: 0 }) ?? matchText.youLose);
  const toMenu = (
    <Button icon={LayoutGrid} onClick={onMenu}>
      {matchText.levels}
    </Button>
  );
  return (
    <MatchScreen
      view={match.live.view}
      live={match.live}
      onSettings={pause}
      contestants={names.map((name, seat) => ({
        name,
        note: seat === 0 && showHandicap(lineup.handicap),
      }))}
      firstTo={lineup.firstTo}
      tools={<PauseButton isPaused={isPaused} disabled={isOver} onClick={toggle} />}
    >
      {(isPaused || problem) && (
        <PausePanel problem={problem} onResume={toggle} onRestart={onAgain} links={toMenu}>
          {adapter.legend}
        </PausePanel>
      )}
      {isOver && !problem && (
        <ResultPanel
          title={title}
          mood={leader === null ? "draw" : leader === 0 ? "win" : "loss"}
          summary={<Standings standings={standings} score={score} ownSeat={0} />}
          again={<PlayAgain onClick={onAgain} />}
        >
          <ShareMatch view={match.live.view} seat={0} title={title} />
          <StatisticsButton
            game={adapter.game}
            {...{ names, canLeave }}
            ownSeat={0}
            replay={() => match.replay(names)}
          />
          {canLeave && (
            <Button icon={Film} onClick={() => match.replay(names).then(watch)}>
              {playbackText.replay}
            </Button>
          )}
          {canLeave && <ReviewButton game={adapter.game} replay={() => match.replay(names)} />}
          {toMenu}
        </ResultPanel>
      )}
    </MatchScreen>
  );
}
