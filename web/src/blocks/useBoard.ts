import { effect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchPixelSize } from "#shared/canvas";
import { preferences } from "#shared/settings/preferences";
import { COLUMNS, type Skin } from "./draw/skin";
import type { BlocksSession } from "./session";
import { listenToTouch } from "./touch";

interface BoardRefs {
  /** Takes the gestures. */
  readonly surface: RefObject<HTMLDivElement | null>;
  /** Its parent must be as wide as the ten columns. */
  readonly canvas: RefObject<HTMLCanvasElement | null>;
}

/** Shows a session on a canvas in the given skin, and steers it by touch. */
export function useBoard(
  session: BlocksSession,
  SkinClass: new (canvas: HTMLCanvasElement) => Skin,
): BoardRefs {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const well = canvas.current?.parentElement;
    if (!surface.current || !canvas.current || !well) return;
    const skin = new SkinClass(canvas.current);
    const life = new AbortController();
    session.setSkin(skin);
    listenToTouch(surface.current, session, () => well.clientWidth / COLUMNS, life.signal);
    const stopSizing = watchPixelSize(canvas.current, (width, height) => {
      skin.resize(width, height);
      skin.draw(session.view.peek(), performance.now());
    });
    const stopStyling = effect(() => {
      void preferences.value.patterns;
      session.redraw();
    });
    return () => {
      life.abort();
      stopSizing();
      stopStyling();
    };
  }, [session, SkinClass]);

  return { surface, canvas };
}
