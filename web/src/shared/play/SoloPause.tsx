import { LayoutGrid } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/Button";
import { PausePanel } from "./PausePanel";
import type { AnySession } from "./session";
import type { Stakes } from "./shelf";

const STAKES_NOTES: Partial<Record<Stakes, string>> = {
  daily: "The daily challenge.",
  practice: "You have taken over a replay. This is practice, and is not ranked.",
};

interface SoloPauseProps {
  readonly session: AnySession;
  readonly legend: VNode;
  readonly children?: ComponentChildren;
}

export function SoloPause({ session, legend, children }: SoloPauseProps): VNode {
  const ways = (
    <Button icon={LayoutGrid} onClick={() => session.reset()}>
      Modes
    </Button>
  );
  return (
    <PausePanel
      note={
        session.isAskingToRestart.value
          ? "Press it again to give this game up and restart."
          : STAKES_NOTES[session.scorer.stakes.value]
      }
      onResume={() => session.resume()}
      onRestart={() => session.start()}
      ways={ways}
    >
      {children}
      {legend}
    </PausePanel>
  );
}
