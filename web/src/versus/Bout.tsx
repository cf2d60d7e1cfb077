import { Film, LayoutGrid } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PauseButton } from "#shared/play/PauseButton";
import { PausePanel } from "#shared/play/PausePanel";
import { ResultPanel } from "#shared/play/ResultPanel";
import { useMatchViewer } from "#shared/replay/handover";
import { Button } from "#shared/ui/Button";
import { isDialogOpen } from "#shared/ui/Dialog";
import { PlayAgain } from "#shared/ui/Result";
import { levelOf } from "./choices";
import { ComputerMatch, type Lineup } from "./computer";
import { useControls } from "./controls";
import type { Kit } from "./kit";
import { MatchScreen } from "./MatchScreen";
import { Standings } from "./Standings";

interface BoutProps {
  readonly kit: Kit;
  readonly lineup: Lineup;
  /** Going to a replay would give up a place in the queue. */
  readonly canLeave: boolean;
  readonly onAgain: () => void;
  readonly onMenu: () => void;
}

/** One match against bots, from its countdown to its result. */
export function Bout({ kit, lineup, canLeave, onAgain, onMenu }: BoutProps): VNode {
  const [match] = useState(() => new ComputerMatch(kit, lineup));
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
      gallery={match}
      contestants={names.map((name) => ({ name }))}
      firstTo={lineup.firstTo}
      tools={
        <PauseButton stage={isOver ? "over" : isPaused ? "paused" : "playing"} onClick={toggle} />
      }
    >
      {(isPaused || problem) && (
        <PausePanel problem={problem} onResume={toggle} onRestart={onAgain} ways={toMenu}>
          {kit.legend}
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
