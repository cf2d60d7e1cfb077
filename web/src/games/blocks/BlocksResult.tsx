import { ChartLine, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SoloResult } from "#features/solo/SoloResult";
import { useLoaded } from "#lib/api/useLoaded";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { blocksText } from "#lib/text/blocks";
import { controlsText } from "#lib/text/controls";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import { MODES } from "./modes";
import type { BlocksSolo } from "./solo";

export function BlocksResult({ solo }: { solo: BlocksSolo }): VNode | null {
  const { session, presenter } = solo;
  const [view, mode] = [presenter.view.value, session.mode.value];
  const [showsStatistics, setShowsStatistics] = useState(false);
  if (view.phase.type !== "over") return null;
  const replay = session.scorer.ended.value?.replay;
  const fellShort = view.rows_left !== null && view.result === null;
  return (
    <>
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
        {replay && <ReviewButton game="blocks" replay={() => replay} query={{ own: "yes" }} />}
        {replay && (
          <Button icon={ChartLine} onClick={() => setShowsStatistics(true)}>
            {blocksText.statistics}
          </Button>
        )}
      </SoloResult>
      {replay && showsStatistics && (
        <StatisticsDialog {...{ solo, replay }} onClose={() => setShowsStatistics(false)} />
      )}
    </>
  );
}

function StatisticsDialog(props: {
  solo: BlocksSolo;
  replay: Uint8Array;
  onClose: () => void;
}): VNode {
  const { solo, replay, onClose } = props;
  const code = useLoaded("code", () => import("./coach/StatisticsView"));
  const View = code.value?.StatisticsView;
  return (
    <Dialog title={blocksText.statistics} onClose={onClose}>
      <Pending loaded={code} />
      {View && <View replay={replay} mode={solo.session.mode.value} best={solo.formerBest} />}
    </Dialog>
  );
}
