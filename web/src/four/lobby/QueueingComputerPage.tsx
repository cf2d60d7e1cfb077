import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatTime } from "#shared/format";
import { Button } from "#shared/ui/Button";
import { ComputerPage } from "../study/ComputerPage";
import type { QueuePlace } from "./queue";
import "./queue-notice.css";
import { takeHandedPlace, useQueue } from "./useQueue";

/** The game against the computer, which keeps the place of someone who came from the queue. */
export function QueueingComputerPage(): VNode {
  const [place, setPlace] = useState(takeHandedPlace);
  const notice = place && <QueueNotice place={place} onLeft={() => setPlace(undefined)} />;
  return <ComputerPage notice={notice} />;
}

function QueueNotice({ place, onLeft }: { place: QueuePlace; onLeft: () => void }): VNode {
  const { waitedMs, trouble, leave } = useQueue(place, onLeft);
  return (
    <div class="queue-notice">
      <p>
        {trouble ?? "Still looking for an opponent"} <b role="timer">{formatTime(waitedMs)}</b>
      </p>
      <Button tone="quiet" onClick={leave}>
        Stop
      </Button>
    </div>
  );
}
