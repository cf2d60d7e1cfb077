import { signal } from "@preact/signals";
import * as v from "valibot";
import type { OnlineGame, QueueState } from "#generated/types/protocol";
import { wasReloaded } from "#lib/address/history";
import { putInAddress, valueInAddress } from "#lib/address/query";
import { call } from "#lib/api/api";
import { type Subscription, socket } from "#lib/socket/socket";
import { queueTopic } from "#lib/socket/topics";
import { storedForPlayer } from "#lib/storage/playerData";

/** The place that this tab holds. It is stored only so that a reload can take it up again. */
const held = storedForPlayer(
  "queue",
  { place: v.fallback(v.nullable(v.object({ game: v.string(), since: v.number() })), null) },
  "tab",
);
let beforeReload = wasReloaded() ? held.value.place : null;
held.update({ place: null });

/** The place in a game's queue that a reload has interrupted, if any. It is given only once. */
export function takeInterruptedTicket(game: OnlineGame): QueueTicket | undefined {
  const place = beforeReload;
  beforeReload = null;
  return place?.game === game ? new QueueTicket(game, place.since) : undefined;
}

/** Enters the queue if the address asks to. The address then forgets it, so that Back does not. */
export function takeLinkedTicket(game: OnlineGame): QueueTicket | undefined {
  if (valueInAddress("play") !== "quick") return undefined;
  putInAddress("play", undefined);
  return new QueueTicket(game);
}

/** A place in quick play, held until it is closed. */
export class QueueTicket {
  readonly state = signal<QueueState>();
  private readonly subscription: Subscription;
  private hasEntered = false;

  constructor(
    readonly game: OnlineGame,
    readonly since: number = Date.now(),
  ) {
    held.update({ place: { game, since } });
    this.subscription = socket.subscribe(queueTopic(game), {
      // The place is watched before it is taken, so that it ends when the watch does.
      onWatch: () => {
        this.hasEntered = false;
        socket.request("POST /{game}/queue", { path: { game } }, (isOk) => {
          if (isOk) this.hasEntered = true;
          else socket.startOver();
        });
      },
      onMessage: (message) => {
        if (message.type === "queue" && (this.hasEntered || message.queue.status !== "idle")) {
          this.state.value = message.queue;
        }
      },
    });
  }

  close(): void {
    held.update({ place: null });
    this.subscription.close();
  }

  /** Leaving can be a moment too late, and then this gives the game that is waiting. */
  async leave(): Promise<string | undefined> {
    this.close();
    const path = { game: this.game };
    const queue = await call("DELETE /{game}/queue", { path }).catch(() => undefined);
    return queue?.status === "matched" ? queue.game : undefined;
  }
}
