import { useLayoutEffect, useState } from "preact/hooks";
import { listenToControls } from "#lib/input/controls";
import { soloControls } from "./controls";
import type { AnySession } from "./session";

/** Keeps a game's session, with the keyboard and gamepads, for as long as the component lives. */
export function useSession<Solo extends { session: AnySession }>(create: () => Solo): Solo {
  const [solo] = useState(() => {
    const solo = create();
    solo.session.restore();
    return solo;
  });
  useLayoutEffect(() => {
    const life = new AbortController();
    listenToControls(soloControls(solo.session), life.signal);
    addEventListener("storage", () => solo.session.closeIfTaken(), life);
    return () => {
      life.abort();
      solo.session.dispose();
    };
  }, [solo]);
  return solo;
}
