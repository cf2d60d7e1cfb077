import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatTime } from "#shared/format";
import { Waiting } from "#shared/online/Waiting";
import { Button } from "#shared/ui/Button";
import { Dialog } from "#shared/ui/Dialog";
import { hrefOf } from "../places";
import { QueuePlace } from "./queue";
import { useQueue } from "./useQueue";

/** After this long, it is fair to say that nobody may be coming. */
const LONELY_MS = 20_000;

export function QueueDialog({ onClose }: { onClose: () => void }): VNode {
  const [place] = useState(() => new QueuePlace());
  const { waitedMs, trouble, leave, carryTo } = useQueue(place, onClose);
  return (
    <Dialog title="Quick play" onClose={leave}>
      <div class="stack queue">
        <Waiting />
        <p role="status">{trouble ?? "Looking for an opponent near your rating"}</p>
        <strong role="timer">{formatTime(waitedMs)}</strong>
        <p class="muted">
          {waitedMs < LONELY_MS
            ? "A rated game, with three minutes each and two seconds a move."
            : "It is quiet here. Keep waiting, or create a room and invite a friend."}
        </p>
        <Button icon={Bot} onClick={() => carryTo(hrefOf("computer"))}>
          Play the computer while you wait
        </Button>
        <Button onClick={leave}>Cancel</Button>
      </div>
    </Dialog>
  );
}
