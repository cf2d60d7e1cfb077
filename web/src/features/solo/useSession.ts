import { useLayoutEffect, useState } from "preact/hooks";
import { listenToControls } from "./controls";
import type { AnySession } from "./session";

/** A session that lives, and has the keyboard and gamepads, for as long as the component does. */
export function useSession<S extends AnySession>(create: () => S): S {
  const [session] = useState(() => {
    const session = create();
    session.restore();
    return session;
  });
  useLayoutEffect(() => {
    const life = new AbortController();
    listenToControls(session, life.signal);
    addEventListener("storage", () => session.checkSavedGames(), life);
    return () => {
      life.abort();
      session.dispose();
    };
  }, [session]);
  return session;
}
