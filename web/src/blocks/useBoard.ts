import { effect, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Input, View } from "#generated/types/blocks";
import { watchPixelSize } from "#shared/canvas";
import type { Hands } from "#shared/play/hands";
import { preferences } from "#shared/settings/preferences";
import { COLUMNS, type Skin } from "./draw/skin";
import { listenToTouch } from "./touch";

interface Shown {
  readonly view: ReadonlySignal<View>;
  setSkin(skin: Skin): void;
  redraw(): void;
}

interface BoardRefs {
  /** Takes the gestures, unless they have a surface of their own. */
  readonly surface: RefObject<HTMLDivElement | null>;
  /** Its parent must be as wide as the ten columns. */
  readonly canvas: RefObject<HTMLCanvasElement | null>;
}

/** Shows a board on a canvas in the given skin and, given `hands`, steers it by touch. */
export function useBoard(
  board: Shown,
  hands: Hands<Input> | undefined,
  SkinClass: new (canvas: HTMLCanvasElement) => Skin,
  ownSurface?: BoardRefs["surface"],
): BoardRefs {
  const usualSurface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = ownSurface ?? usualSurface;

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const skin = new SkinClass(canvas.current);
    board.setSkin(skin);
    const stopSizing = watchPixelSize(canvas.current, (width, height) => {
      skin.resize(width, height);
      skin.draw(board.view.peek(), performance.now());
    });
    const stopStyling = effect(() => {
      void preferences.value.patterns;
      board.redraw();
    });
    return () => {
      stopSizing();
      stopStyling();
    };
  }, [board, SkinClass]);

  useLayoutEffect(() => {
    const well = canvas.current?.parentElement;
    if (!hands || !surface.current || !well) return;
    const life = new AbortController();
    listenToTouch(surface.current, hands, () => well.clientWidth / COLUMNS, life.signal);
    return () => life.abort();
  }, [hands]);

  return { surface, canvas };
}
