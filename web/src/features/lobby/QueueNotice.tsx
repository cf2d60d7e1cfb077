import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OnlineGame } from "#generated/types/protocol";
import { formatTime } from "#lib/text/format";
import { lobbyText } from "#lib/text/lobby";
import { Button } from "#lib/ui/Button";
import { type QueueTicket, takeInterruptedTicket } from "./queue";
import "./queue-notice.css";
import { takeHandedTicket, useQueue } from "./useQueue";

/** Keeps the place of someone who came from the queue to play the computer, and says so. */
export function useQueueNotice(game: OnlineGame): VNode | undefined {
  const [ticket, setTicket] = useState(() => takeHandedTicket() ?? takeInterruptedTicket(game));
  return ticket && <QueueNotice ticket={ticket} onLeft={() => setTicket(undefined)} />;
}

function QueueNotice({ ticket, onLeft }: { ticket: QueueTicket; onLeft: () => void }): VNode {
  const { waitedMs, problem, leave } = useQueue(ticket, onLeft, true);
  return (
    <div class="queue-notice">
      <p>
        {problem ?? lobbyText.stillSearching} <b role="timer">{formatTime(waitedMs)}</b>
      </p>
      <Button tone="quiet" onClick={leave}>
        {lobbyText.stop}
      </Button>
    </div>
  );
}
