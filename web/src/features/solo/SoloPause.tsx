import { LayoutGrid } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { keyBindings } from "#lib/input/bindings";
import { labelOf } from "#lib/input/labels";
import { PausePanel } from "#lib/play/PausePanel";
import { Button } from "#lib/ui/Button";
import type { AnySession } from "./session";

/** What the paused game counts for, and what a restart would. */
export function pauseNote(session: AnySession): string | undefined {
  const { warning, scorer } = session;
  if (session.isAskingToRestart.value) {
    const key = keyBindings.codesOf("restart").find(Boolean);
    return `Press restart${key ? ` (${labelOf(key)})` : ""} again to give this game up.`;
  }
  if (scorer.stakes.value === "practice") {
    return "You have taken over a replay. This is practice, and is not ranked.";
  }
  if (scorer.isLeftOut(session.mode.value, scorer.stakes.value)) return "This game is not ranked.";
  if (session.isPastDaily) return "An earlier day's challenge.";
  if (scorer.stakes.value === "daily") return "The daily challenge.";
  return warning && `Next game · ${warning}`;
}

interface SoloPauseProps {
  readonly session: AnySession;
  readonly legend: VNode;
  readonly children?: ComponentChildren;
}

export function SoloPause({ session, legend, children }: SoloPauseProps): VNode {
  const links = (
    <Button icon={LayoutGrid} onClick={() => session.reset()}>
      Modes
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
