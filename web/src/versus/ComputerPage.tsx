import { Film, LayoutGrid, Pause, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { VERSUS } from "#generated/types/constants";
import { homeOf, titleOf } from "#shared/online/places";
import { Panel, useResultDelay } from "#shared/play/Panel";
import { useMatchViewer } from "#shared/replay/handover";
import { useSettings } from "#shared/settings/useSettings";
import { useTitle } from "#shared/title";
import { Button, IconButton } from "#shared/ui/Button";
import { isDialogOpen } from "#shared/ui/Dialog";
import { Slider } from "#shared/ui/fields";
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
  const [openSettings, settings] = useSettings((close) => <kit.Settings onClose={close} />);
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
        <Screen game={kit.game} back={homeOf(kit.game)} onSettings={openSettings}>
          <Menu kit={kit} onPlay={again} />
          {settings}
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
            value={choices.value.bots}
            onChange={(bots) => choices.update({ bots })}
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
  const [isOver, isPaused, problem] = [
    match.score.value.last,
    match.isPaused.value,
    match.problem.value,
  ];
  const ways = (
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
        <IconButton
          icon={isPaused ? Play : Pause}
          label={isPaused ? "Resume game" : "Pause"}
          disabled={isOver}
          onClick={toggle}
        />
      }
    >
      {(isPaused || problem) && (
        <Panel label="Paused" onClick={problem ? undefined : toggle}>
          <div class="stack">
            <h2>{problem ? "Stopped" : "Paused"}</h2>
            {problem ? (
              <p class="error" role="alert">
                {problem}
              </p>
            ) : (
              <Button tone="primary" icon={Play} onClick={toggle}>
                Resume
              </Button>
            )}
            <div class="row">
              <Button icon={RotateCcw} onClick={onAgain}>
                Restart
              </Button>
              {ways}
            </div>
          </div>
          {kit.legend}
        </Panel>
      )}
      {isOver && !problem && (
        <Result match={match} names={names} onAgain={onAgain}>
          {canLeave && (
            <Button icon={Film} onClick={() => match.replay(names).then(watch)}>
              Replay
            </Button>
          )}
          {ways}
        </Result>
      )}
    </MatchScreen>
  );
}

interface ResultProps {
  readonly match: ComputerMatch;
  readonly names: string[];
  readonly onAgain: () => void;
  readonly children: ComponentChildren;
}

function Result({ match, names, onAgain, children }: ResultProps): VNode | null {
  const { wins, leader } = match.score.value;
  if (!useResultDelay()) return null;
  return (
    <Panel label="Result">
      <div class="stack">
        <h2>{leader === null ? "A draw" : leader === 0 ? "You win" : "You lose"}</h2>
        <Standings
          standings={names.map((name, seat) => ({
            name,
            wins: wins[seat] ?? 0,
            isWinner: seat === leader,
          }))}
        />
      </div>
      <div class="stack">
        <Button tone="primary" icon={RotateCcw} onClick={onAgain}>
          Play again
        </Button>
        <div class="row">{children}</div>
      </div>
    </Panel>
  );
}
