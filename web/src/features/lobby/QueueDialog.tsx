import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import { computerPath } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { formatTime } from "#lib/text/format";
import { lobbyText } from "#lib/text/lobby";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Waiting } from "#lib/ui/Waiting";
import type { LobbyConfig } from "./config";
import type { QueueTicket } from "./queue";
import { useQueue } from "./useQueue";

/** After this long, it is fair to say that nobody may be coming. */
const QUIET_AFTER_MS = 20_000;

interface QueueDialogProps {
  readonly config: LobbyConfig;
  readonly ticket: QueueTicket;
  readonly onClose: () => void;
}

export function QueueDialog({ config, ticket, onClose }: QueueDialogProps): VNode {
  const { waitedMs, problem, leave, carryTo } = useQueue(ticket, onClose);
  return (
    <Dialog title={lobbyText.quickPlay} onClose={leave}>
      <div class="stack queue">
        <Waiting />
        <p role="status">{problem ?? lobbyText.searching}</p>
        <strong role="timer">{formatTime(waitedMs)}</strong>
        <p class="muted">{waitedMs < QUIET_AFTER_MS ? config.quickPlay : lobbyText.quiet}</p>
        <Button icon={Bot} onClick={() => carryTo(computerPath(config.game))}>
          {lobbyText.playWhileWaiting}
        </Button>
        <Button onClick={leave}>{commonText.cancel}</Button>
      </div>
    </Dialog>
  );
}
