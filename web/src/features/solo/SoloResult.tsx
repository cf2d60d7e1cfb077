import { Film, LayoutGrid, RotateCcw, Trophy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { ResultPanel } from "#lib/play/ResultPanel";
import { commonText } from "#lib/text/common";
import { playbackText } from "#lib/text/playback";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import { type Figure, Stats } from "#lib/ui/Stats";
import { bestText } from "./bests";
import { PlayButton } from "./PlayButton";
import { RankLine } from "./RankLine";
import type { AnySession } from "./session";

interface SoloResultProps {
  readonly session: AnySession;
  readonly title: string;
  readonly headline: Figure;
  readonly figures: readonly Figure[];
  /** The mode's own buttons. */
  readonly children?: ComponentChildren;
}

export function SoloResult({ session, ...props }: SoloResultProps): VNode {
  const again = (): void => session.start();
  const summary = (
    <>
      <Stats class="headline" figures={[props.headline]} />
      <Best session={session} />
      <RankLine session={session} />
    </>
  );
  return (
    <ResultPanel
      title={props.title}
      summary={summary}
      detail={<Stats class="result-figures" figures={props.figures} />}
      again={
        <PlayButton tone="primary" icon={RotateCcw} warning={session.warning} onClick={again}>
          {commonText.playAgain}
        </PlayButton>
      }
      onClick={again}
    >
      {props.children}
      <WatchButton session={session} />
      <Button icon={LayoutGrid} onClick={() => session.reset()}>
        {soloText.modes}
      </Button>
    </ResultPanel>
  );
}

function Best({ session }: { session: AnySession }): VNode | null {
  if (session.scorer.isBest.value) {
    return (
      <p class="new-best">
        <Trophy size={18} aria-hidden="true" /> {soloText.newBest}
      </p>
    );
  }
  const best = bestText(session.game, session.mode.value);
  return best ? <p class="muted">{soloText.yourBest(best)}</p> : null;
}

/** Opens the replay of the game that has just ended. */
export function WatchButton({ session }: { session: AnySession }): VNode | null {
  const { replay, submission } = session.scorer.ended.value ?? {};
  const run = submission?.value.state === "checked" ? submission.value.checked.run : undefined;
  if (!replay) return null;
  return (
    <Button icon={Film} onClick={() => session.watch(replay, run)}>
      {playbackText.replay}
    </Button>
  );
}
