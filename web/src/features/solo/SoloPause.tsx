import { LayoutGrid } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { keyBindings } from "#lib/input/bindings";
import { labelOf } from "#lib/input/labels";
import { PausePanel } from "#lib/play/PausePanel";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import type { AnySession } from "./session";

/** Whether the paused game is ranked, or else whether the next one would be. */
export function pauseNote(session: AnySession): string | undefined {
  const [{ warning, scorer }, { paused }] = [session, soloText];
  if (session.isAskingToRestart.value) {
    const key = keyBindings.codesOf("restart").find(Boolean);
    return key ? paused.confirmRestartWith(labelOf(key)) : paused.confirmRestart;
  }
  if (scorer.stakes.value === "practice") return paused.takenOver;
  if (scorer.missesLeaderboard(session.mode.value, scorer.stakes.value)) return paused.unranked;
  if (session.isPastDaily) return paused.pastDaily;
  if (scorer.stakes.value === "daily") return paused.daily;
  return warning && paused.nextGame(warning.full);
}

interface SoloPauseProps {
  readonly session: AnySession;
  readonly legend: VNode;
  readonly children?: ComponentChildren;
}

export function SoloPause({ session, legend, children }: SoloPauseProps): VNode {
  const links = (
    <Button icon={LayoutGrid} onClick={() => session.reset()}>
      {soloText.modes}
    </Button>
  );
  return (
    <PausePanel
      note={pauseNote(session)}
      onResume={() => session.resume()}
      onRestart={() => session.start()}
      links={links}
    >
      {children}
      {legend}
    </PausePanel>
  );
}
