import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { SoloResult } from "#features/solo/SoloResult";
import { blocksText } from "#lib/text/blocks";
import { controlsText } from "#lib/text/controls";
import { Button } from "#lib/ui/Button";
import { CoachButtons } from "./CoachButtons";
import { MODES } from "./modes";
import type { BlocksSolo } from "./solo";

export function BlocksResult({ solo }: { solo: BlocksSolo }): VNode | null {
  const { session, presenter } = solo;
  const [view, mode] = [presenter.view.value, session.mode.value];
  if (view.phase.type !== "over") return null;
  const fellShort = view.rows_left !== null && view.result === null;
  return (
    <SoloResult
      session={session}
      title={blocksText.endings[view.phase.ending]}
      isLost={view.phase.ending.endsWith("_out")}
      headline={fellShort ? [blocksText.rowsToGo, view.rows_left ?? 0] : MODES[mode].main(view)}
      figures={MODES[mode].summary.map((read) => read(view))}
    >
      {mode === "practice" && (
        <Button icon={Undo2} onClick={(event) => solo.undo(event.timeStamp)}>
          {controlsText.actions.undo}
        </Button>
      )}
      <CoachButtons solo={solo} />
    </SoloResult>
  );
}
