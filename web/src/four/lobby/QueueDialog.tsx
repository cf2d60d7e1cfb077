import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { QueueState } from "#generated/types/protocol";
import { formatTime } from "#shared/format";
import { call } from "#shared/net/api";
import { Socket } from "#shared/net/socket";
import { gamePath } from "#shared/online/rooms";
import { Waiting } from "#shared/online/Waiting";
import { Button } from "#shared/ui/Button";
import { Dialog } from "#shared/ui/Dialog";
import { useNow } from "#shared/useNow";

/** After this long, it is fair to say that nobody may be coming. */
const LONELY_MS = 20_000;

/** Holds a place in quick play for as long as it is open, and goes to the game when paired. */
export function QueueDialog({ onClose }: { onClose: () => void }): VNode {
  const { route } = useLocation();
  const [since] = useState(() => performance.now());
  const [socket, setSocket] = useState<Socket>();
  const waited = useNow(500) - since;

  function follow(queue: QueueState): void {
    if (queue.status === "matched") route(gamePath(queue.game));
    else if (queue.status === "idle") onClose();
  }

  useEffect(() => {
    // The place is watched before it is taken, so that it ends with this socket.
    let hasEntered = false;
    const socket = new Socket({
      opened() {
        hasEntered = false;
        socket.send({ type: "watch_queue" });
        socket.send({
          type: "request",
          id: 1,
          method: "POST",
          path: "/api/v1/four/queue",
          body: {},
        });
      },
      received(message) {
        if (message.type === "reply" && message.status === 200) hasEntered = true;
        else if (message.type === "reply" || message.type === "error") socket.startOver();
        else if (message.type === "queue" && (hasEntered || message.queue.status !== "idle")) {
          follow(message.queue);
        }
      },
    });
    setSocket(socket);
    return () => socket.close();
  }, []);

  function cancel(): void {
    socket?.close();
    onClose();
    // Leaving can be a moment too late, and then there is an opponent waiting.
    call<QueueState>("DELETE", "four/queue").then(follow, () => {});
  }

  const isLost = socket?.link.value === "lost";
  return (
    <Dialog title="Quick play" onClose={cancel}>
      <div class="stack queue">
        <Waiting />
        <p role="status">
          {isLost ? socket.trouble.value : "Looking for an opponent near your rating"}
        </p>
        <strong role="timer">{formatTime(waited)}</strong>
        <p class="muted">
          {waited < LONELY_MS
            ? "A rated game, with three minutes each and two seconds a move."
            : "It is quiet here. Keep waiting, or create a room and invite a friend."}
        </p>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    </Dialog>
  );
}
