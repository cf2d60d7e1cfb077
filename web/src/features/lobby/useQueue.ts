import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { gamePath } from "#lib/site/paths";
import { socket } from "#lib/socket/socket";
import { useNow } from "#lib/ui/useNow";
import type { QueueTicket } from "./queue";

/** A ticket that one page has passed on to the next. */
let handedOver: QueueTicket | undefined;

export function takeHandedTicket(): QueueTicket | undefined {
  const ticket = handedOver;
  handedOver = undefined;
  return ticket;
}

interface Queueing {
  readonly waitedMs: number;
  /** Why the server cannot be reached. */
  readonly problem?: string;
  leave(): void;
  /** Goes to a page that will keep the place. */
  carryTo(path: string): void;
}

/**
 * Keeps a place in quick play while mounted, and goes to the game when paired. With `replaces`,
 * the game takes this page's entry in the history, so that Back does not return here.
 */
export function useQueue(ticket: QueueTicket, onLeft: () => void, replaces = false): Queueing {
  const { route } = useLocation();
  const isCarried = useRef(false);
  const state = ticket.state.value;
  useEffect(() => {
    if (state?.status === "matched") route(gamePath(ticket.game, state.game), replaces);
    else if (state?.status === "idle") onLeft();
  }, [state]);
  useEffect(
    () => () => {
      if (!isCarried.current) ticket.close();
    },
    [ticket],
  );
  useNow(500);
  return {
    waitedMs: Date.now() - ticket.since,
    problem: socket.connectionProblem.value,
    leave() {
      onLeft();
      void ticket.leave().then((id) => id && route(gamePath(ticket.game, id)));
    },
    carryTo(path) {
      isCarried.current = true;
      handedOver = ticket;
      route(path);
    },
  };
}
