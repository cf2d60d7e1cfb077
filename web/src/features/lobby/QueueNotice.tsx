import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OnlineGame } from "#generated/types/protocol";
import { formatTime } from "#lib/text/format";
import { Button } from "#lib/ui/Button";
import { type QueueTicket, takeInterruptedTicket } from "./queue";
import "./queue-notice.css";
import { takeHandedTicket, useQueue } from "./useQueue";

/** Keeps the place of someone who came from the queue to play the computer, and says so. */
export function useQueueNotice(game: OnlineGame): VNode | undefined {
  const [place, setPlace] = useState(() => takeHandedTicket() ?? takeInterruptedTicket(game));
  return place && <QueueNotice place={place} onLeft={() => setPlace(undefined)} />;
}

function QueueNotice({ place, onLeft }: { place: QueueTicket; onLeft: () => void }): VNode {
  const { waitedMs, trouble, leave } = useQueue(place, onLeft, true);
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
