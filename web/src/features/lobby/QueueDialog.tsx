import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import { computerPath } from "#lib/site/paths";
import { formatTime } from "#lib/text/format";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Waiting } from "#lib/ui/Waiting";
import type { LobbyConfig } from "./config";
import type { QueueTicket } from "./queue";
import { useQueue } from "./useQueue";

/** After this long, it is fair to say that nobody may be coming. */
const LONELY_MS = 20_000;

interface QueueDialogProps {
  readonly config: LobbyConfig;
  readonly place: QueueTicket;
  readonly onClose: () => void;
}

export function QueueDialog({ config, place, onClose }: QueueDialogProps): VNode {
  const { waitedMs, trouble, leave, carryTo } = useQueue(place, onClose);
  return (
    <Dialog title="Quick play" onClose={leave}>
      <div class="stack queue">
        <Waiting />
        <p role="status">{trouble ?? "Looking for an opponent near your rating"}</p>
        <strong role="timer">{formatTime(waitedMs)}</strong>
        <p class="muted">
          {waitedMs < LONELY_MS
            ? config.quickPlay
            : "It is quiet here. Keep waiting, or create a room and invite a friend."}
        </p>
        <Button icon={Bot} onClick={() => carryTo(computerPath(config.game))}>
          Play the computer while you wait
        </Button>
        <Button onClick={leave}>Cancel</Button>
      </div>
    </Dialog>
  );
}
