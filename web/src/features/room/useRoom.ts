import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useChange } from "#lib/ui/useChange";

interface Followed {
  readonly nextPath: string | undefined;
  close(): void;
}

/** A room that is open for as long as the component lives, and is followed to its rematch. */
export function useRoom<Room extends Followed>(open: () => Room): Room {
  const [room] = useState(open);
  const { route } = useLocation();
  const { nextPath } = room;
  useEffect(() => () => room.close(), [room]);
  useChange(nextPath, () => nextPath && route(nextPath));
  return room;
}
