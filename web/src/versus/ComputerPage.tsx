import { Film, LayoutGrid, Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { VERSUS } from "#generated/types/constants";
import { titleOf } from "#shared/games";
import { homeOf } from "#shared/online/places";
import { Panel } from "#shared/play/Panel";
import { PauseButton } from "#shared/play/PauseButton";
import { PausePanel } from "#shared/play/PausePanel";
import { ResultPanel } from "#shared/play/ResultPanel";
import { useMatchViewer } from "#shared/replay/handover";
import { useTitle } from "#shared/title";
import { Button } from "#shared/ui/Button";
import { isDialogOpen } from "#shared/ui/Dialog";
import { Slider } from "#shared/ui/fields";
import { PlayAgain } from "#shared/ui/Result";
import { Screen } from "#shared/ui/Screen";
import { CHOICES, LevelChoice, levelOf, RoundsSlider } from "./choices";
import { ComputerMatch, type Lineup } from "./computer";
import { useControls } from "./controls";
import type { Kit } from "./kit";
import { MatchScreen } from "./MatchScreen";
import { Standings } from "./Standings";

interface PageProps {
  readonly kit: Kit;
  readonly footer?: ComponentChildren;
}

/** A match against bots in this browser, which needs no server. */
export function ComputerPage({ kit, footer }: PageProps): VNode {
  useTitle(`${titleOf(kit.game)} against the computer`);
  /** Counts the matches begun since the menu. */
  const [number, setNumber] = useState(0);

  const again = (): void => setNumber(number + 1);
  return (
    <div class="computer-page">
      {number > 0 ? (
        <Bout
          key={number}
          kit={kit}
          canLeave={!footer}
          onAgain={again}
          onMenu={() => setNumber(0)}
        />
      ) : (
        <Screen
          game={kit.game}
          back={homeOf(kit.game)}
          settings={(close) => <kit.Settings onClose={close} />}
        >
          <Menu kit={kit} onPlay={again} />
        </Screen>
      )}
      {footer && <footer data-game={kit.game}>{footer}</footer>}
    </div>
  );
}

function Menu({ kit: { game, legend }, onPlay }: { kit: Kit; onPlay: () => void }): VNode {
  const choices = CHOICES[game];
  const pace = (1000 / levelOf(choices.value.level).pieceMs[game]).toFixed(1);
  return (
    <Panel label="Play the computer">
      <div class="stack">
        <h1>Computer</h1>
        <LevelChoice game={game} />
        <p class="muted">This level plays {pace} pieces a second.</p>
        {VERSUS.mostSeats[game] > 2 && (
          <Slider
            label="Opponents"
            min={1}
            max={VERSUS.mostSeats[game] - 1}
            {...choices.field("bots")}
          />
        )}
        <RoundsSlider game={game} />
      </div>
      <div class="stack">
        <Button tone="primary" icon={Play} onClick={onPlay}>
          Play
        </Button>
        {legend}
      </div>
    </Panel>
  );
}

interface BoutProps {
  readonly kit: Kit;
  /** Going to a replay would give up a place in the queue. */
  readonly canLeave: boolean;
  readonly onAgain: () => void;
  readonly onMenu: () => void;
}

function Bout({ kit, canLeave, onAgain, onMenu }: BoutProps): VNode {
  const [lineup] = useState((): Lineup => {
    const { bots, level, firstTo } = CHOICES[kit.game].value;
    return { levels: Array(bots).fill(level), firstTo };
  });
  const [match] = useState(() => new ComputerMatch(kit, lineup));
  useEffect(() => () => match.dispose(), [match]);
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
