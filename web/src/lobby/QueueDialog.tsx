import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import { formatTime } from "#shared/format";
import { computerPath } from "#shared/online/places";
import { Waiting } from "#shared/online/Waiting";
import { Button } from "#shared/ui/Button";
import { Dialog } from "#shared/ui/Dialog";
import type { QueuePlace } from "./queue";
import { useQueue } from "./useQueue";
import type { Venue } from "./venue";

/** After this long, it is fair to say that nobody may be coming. */
const LONELY_MS = 20_000;

interface QueueDialogProps {
  readonly venue: Venue;
  readonly place: QueuePlace;
  readonly onClose: () => void;
}

export function QueueDialog({ venue, place, onClose }: QueueDialogProps): VNode {
  const { waitedMs, trouble, leave, carryTo } = useQueue(place, onClose);
  return (
    <Dialog title="Quick play" onClose={leave}>
      <div class="stack queue">
        <Waiting />
        <p role="status">{trouble ?? "Looking for an opponent near your rating"}</p>
        <strong role="timer">{formatTime(waitedMs)}</strong>
        <p class="muted">
          {waitedMs < LONELY_MS
            ? venue.quickPlay
            : "It is quiet here. Keep waiting, or create a room and invite a friend."}
        </p>
        <Button icon={Bot} onClick={() => carryTo(computerPath(venue.game))}>
          Play the computer while you wait
        </Button>
        <Button onClick={leave}>Cancel</Button>
      </div>
    </Dialog>
  );
}
