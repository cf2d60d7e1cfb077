// The start, pause and result panels of both falling games.

import {
  Download,
  Film,
  LayoutGrid,
  Pause,
  Play,
  RotateCcw,
  Settings,
  Swords,
  Trophy,
} from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { computerPath } from "../online/places";
import { RankedWays } from "../ranking/RankedWays";
import { RankLine } from "../ranking/RankLine";
import { isStandalone } from "../site";
import { Button, IconButton, LinkButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { type Figure, Stats } from "../ui/Stats";
import { Panel, useResultDelay } from "./Panel";
import { ChooseReplay } from "./SoloScreen";
import type { AnySession } from "./session";
import type { Stakes } from "./shelf";

export interface ModeInfo {
  readonly name: string;
  readonly blurb: string;
}

interface StartPanelProps<Mode extends string> {
  readonly session: AnySession;
  readonly title: string;
  readonly modes: Readonly<Record<Mode, ModeInfo>>;
  readonly mode: Mode;
  readonly best: string | undefined;
  readonly legend: VNode;
  readonly file: { readonly href: string; readonly name: string };
  readonly onSettings: () => void;
  /** The chosen mode's options. */
  readonly children?: ComponentChildren;
}

export function StartPanel<Mode extends string>(props: StartPanelProps<Mode>): VNode {
  const { session, modes, mode, best, file } = props;
  const chooseReplay = useContext(ChooseReplay);
  const options = (Object.keys(modes) as Mode[]).map((key) => [key, modes[key].name] as const);
  return (
    <Panel label="Start" onClick={() => session.play()}>
      <div class="stack">
        <h1>{props.title}</h1>
        <Choice
          label="Mode"
          options={options}
          value={mode}
          onChange={(mode) => session.chooseMode(mode)}
        />
        <p class="muted blurb">
          {modes[mode].blurb} {best && <b>Your best: {best}</b>}
        </p>
        {props.children}
      </div>
      <div class="stack">
        <PlayButtons session={session} />
        {!isStandalone && <RankedWays session={session} />}
        {props.legend}
        <div class="row start-tools">
          <Button tone="quiet" icon={Settings} onClick={props.onSettings}>
            Settings
          </Button>
          <Button tone="quiet" icon={Film} title="Open a replay file" onClick={chooseReplay}>
            Replay
          </Button>
          {isStandalone ? (
            <LinkButton tone="quiet" icon={Swords} href={computerPath(session.game)}>
              Versus
            </LinkButton>
          ) : (
            <LinkButton tone="quiet" icon={Download} href={file.href} download={file.name}>
              Download
            </LinkButton>
          )}
        </div>
      </div>
    </Panel>
  );
}

function PlayButtons({ session }: { session: AnySession }): VNode {
  const isWaiting = session.waitingGame() !== undefined;
  const name = session.wantsDaily ? "Play the daily" : "Play";
  return (
    <div class="row">
      <Button tone="primary" icon={Play} onClick={() => session.play()}>
        {isWaiting ? "Continue" : name}
      </Button>
      {isWaiting && <Button onClick={() => session.start()}>New game</Button>}
    </div>
  );
}

export function PauseButton({ session }: { session: AnySession }): VNode {
  const stage = session.stage.value;
  return (
    <IconButton
      icon={stage === "paused" ? Play : Pause}
      label={stage === "paused" ? "Resume game" : "Pause"}
      disabled={stage === "ready" || stage === "over"}
      onClick={() => session.toggle()}
    />
  );
}

const STAKES_NOTES: Partial<Record<Stakes, string>> = {
  daily: "The daily challenge.",
  practice: "You have taken over a replay. This is practice, and is not ranked.",
};

interface PausePanelProps {
  readonly session: AnySession;
  readonly legend: VNode;
  readonly onSettings: () => void;
  readonly children?: ComponentChildren;
}

export function PausePanel({ session, legend, onSettings, children }: PausePanelProps): VNode {
  return (
    <Panel label="Paused" onClick={() => session.resume()}>
      <div class="stack">
        <h2>Paused</h2>
        {STAKES_NOTES[session.scorer.stakes.value] && (
          <p class="muted">{STAKES_NOTES[session.scorer.stakes.value]}</p>
        )}
        <Button tone="primary" icon={Play} onClick={() => session.resume()}>
          Resume
        </Button>
        <div class="row">
          <Button icon={RotateCcw} onClick={() => session.start()}>
            Restart
          </Button>
          <Button icon={LayoutGrid} onClick={() => session.reset()}>
            Modes
          </Button>
          <Button icon={Settings} onClick={onSettings}>
            Settings
          </Button>
        </div>
      </div>
      <div class="stack">
        {children}
        {legend}
      </div>
    </Panel>
  );
}

/** Opens the replay of the game that has just ended. */
export function WatchButton({ session }: { session: AnySession }): VNode | null {
  const { replay, submission } = session.scorer.ended.value ?? {};
  const run = submission?.value.state === "checked" ? submission.value.checked.run : undefined;
  if (!replay) return null;
  return (
    <Button icon={Film} onClick={() => session.watch(replay, run)}>
      Replay
    </Button>
  );
}

interface ResultPanelProps {
  readonly session: AnySession;
  readonly title: string;
  readonly headline: Figure;
  readonly best: string | undefined;
  readonly figures: readonly Figure[];
  readonly children?: ComponentChildren;
}

export function ResultPanel({ session, ...props }: ResultPanelProps): VNode | null {
  const isDue = useResultDelay();
  if (!isDue) return null;
  return (
    <Panel label="Result" onClick={() => session.start()}>
      <div class="stack">
        <h2>{props.title}</h2>
        <Stats class="headline" figures={[props.headline]} />
        {session.scorer.isBest.value ? (
          <p class="new-best">
            <Trophy size={18} aria-hidden="true" /> New personal best
          </p>
        ) : (
          props.best && <p class="muted">Your best: {props.best}</p>
        )}
        <RankLine session={session} />
      </div>
      <div class="stack">
        <Stats class="result-figures" figures={props.figures} />
        <Button tone="primary" icon={RotateCcw} onClick={() => session.start()}>
          Play again
        </Button>
        <div class="row">
          {props.children}
          <WatchButton session={session} />
          <Button icon={LayoutGrid} onClick={() => session.reset()}>
            Modes
          </Button>
        </div>
      </div>
    </Panel>
  );
}
