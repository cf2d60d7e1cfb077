import { signal } from "@preact/signals";
import type { OnlineGame, QueueState } from "#generated/types/protocol";
import { call } from "#shared/net/api";
import { Socket } from "#shared/net/socket";

/** A place in quick play, held until it is closed. */
export class QueuePlace {
  readonly since = performance.now();
  readonly state = signal<QueueState>();
  readonly socket: Socket;
  private hasEntered = false;

  constructor(readonly game: OnlineGame) {
    this.socket = new Socket({
      // The place is watched before it is taken, so that it ends with this socket.
      opened: () => {
        this.hasEntered = false;
        this.socket.send({ type: "watch_queue", game });
        const path = `/api/v1/${game}/queue`;
        this.socket.send({ type: "request", id: 1, method: "POST", path, body: {} });
      },
      received: (message) => {
        if (message.type === "reply" && message.status === 200) this.hasEntered = true;
        else if (message.type === "reply" || message.type === "error") this.socket.startOver();
        else if (message.type === "queue" && (this.hasEntered || message.queue.status !== "idle")) {
          this.state.value = message.queue;
        }
      },
    });
  }

  /** Leaving can be a moment too late, and then this gives the game that is waiting. */
  async leave(): Promise<string | undefined> {
    this.socket.close();
    const queue = await call<QueueState>("DELETE", `${this.game}/queue`).catch(() => undefined);
    return queue?.status === "matched" ? queue.game : undefined;
  }
}
