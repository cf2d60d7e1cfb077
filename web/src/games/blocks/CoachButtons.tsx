import { ChartLine } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "#lib/api/useLoaded";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { blocksText } from "#lib/text/blocks";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import type { BlocksSolo } from "./solo";

/** Leads to the review and the statistics of the game that has just ended. */
export function CoachButtons({ solo }: { solo: BlocksSolo }): VNode | null {
  const [showsStatistics, setShowsStatistics] = useState(false);
  const replay = solo.session.scorer.ended.value?.replay;
  if (!replay) return null;
  return (
    <>
      <ReviewButton game="blocks" replay={() => replay} query={{ own: "yes" }} />
      <Button icon={ChartLine} onClick={() => setShowsStatistics(true)}>
        {blocksText.statistics}
      </Button>
      {showsStatistics && (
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
