import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { gamePath } from "#lib/site/paths";
import { socket } from "#lib/socket/socket";
import { useNow } from "#lib/ui/useNow";
import type { QueueTicket } from "./queue";

/** A place that one page has left for the next to take up. */
let handedOver: QueueTicket | undefined;

export function takeHandedTicket(): QueueTicket | undefined {
  const place = handedOver;
  handedOver = undefined;
  return place;
}

interface Queueing {
  readonly waitedMs: number;
  /** Why the server cannot be reached. */
  readonly trouble?: string;
  leave(): void;
  /** Goes to a page that will keep the place. */
  carryTo(path: string): void;
}

/**
 * Keeps a place in quick play while mounted, and goes to the game when paired. That `replaces` the
 * page in the history if Back should not lead from a rated game to it.
 */
export function useQueue(place: QueueTicket, onLeft: () => void, replaces = false): Queueing {
  const { route } = useLocation();
  const isCarried = useRef(false);
  const state = place.state.value;
  useEffect(() => {
    if (state?.status === "matched") route(gamePath(place.game, state.game), replaces);
    else if (state?.status === "idle") onLeft();
  }, [state]);
  useEffect(
    () => () => {
      if (!isCarried.current) place.close();
    },
    [place],
  );
  useNow(500);
  return {
    waitedMs: Date.now() - place.since,
    trouble: socket.trouble.value,
    leave() {
      onLeft();
      void place.leave().then((id) => id && route(gamePath(place.game, id)));
    },
    carryTo(path) {
      isCarried.current = true;
      handedOver = place;
      route(path);
    },
  };
}
