import { Film, LayoutGrid } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PauseButton } from "#lib/play/PauseButton";
import { PausePanel } from "#lib/play/PausePanel";
import { ResultPanel } from "#lib/play/ResultPanel";
import { useMatchViewer } from "#lib/replay/handover";
import { Button } from "#lib/ui/Button";
import { isDialogOpen } from "#lib/ui/Dialog";
import { PlayAgain } from "#lib/ui/Result";
import type { GameAdapter } from "./adapter";
import { levelOf } from "./choices";
import { ComputerMatch, type Lineup } from "./computer";
import { useControls } from "./controls";
import { MatchScreen } from "./MatchScreen";
import { Standings } from "./Standings";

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
  const toggle = (): void => (match.isPaused.value ? match.run() : match.pause());
  useControls(match, () => isDialogOpen() || toggle());

  const watch = useMatchViewer();
  const several = lineup.levels.length > 1;
  const names = [
    "You",
    ...lineup.levels.map((level, bot) => `${levelOf(level).name} ${several ? bot + 1 : "bot"}`),
  ];
  const { wins, leader, last: isOver } = match.score.value;
  const [isPaused, problem] = [match.isPaused.value, match.problem.value];
  const standings = names.map((name, seat) => ({
    name,
    wins: wins[seat] ?? 0,
    isWinner: seat === leader,
  }));
  const toMenu = (
    <Button icon={LayoutGrid} onClick={onMenu}>
      Levels
    </Button>
  );
  return (
    <MatchScreen
      matchView={match}
      contestants={names.map((name) => ({ name }))}
      firstTo={lineup.firstTo}
      tools={
        <PauseButton stage={isOver ? "over" : isPaused ? "paused" : "playing"} onClick={toggle} />
      }
    >
      {(isPaused || problem) && (
        <PausePanel problem={problem} onResume={toggle} onRestart={onAgain} links={toMenu}>
          {adapter.legend}
        </PausePanel>
      )}
      {isOver && !problem && (
        <ResultPanel
          title={leader === null ? "A draw" : leader === 0 ? "You win" : "You lose"}
          summary={<Standings standings={standings} />}
          again={<PlayAgain onClick={onAgain} />}
        >
          {canLeave && (
            <Button icon={Film} onClick={() => match.replay(names).then(watch)}>
              Replay
            </Button>
          )}
          {toMenu}
        </ResultPanel>
      )}
    </MatchScreen>
  );
}
