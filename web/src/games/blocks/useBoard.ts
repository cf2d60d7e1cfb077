import { effect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Input } from "#generated/types/blocks";
import { watchPixelSize } from "#lib/graphics/canvas";
import type { Controller } from "#lib/play/controller";
import { preferences } from "#lib/settings/preferences";
import { COLUMNS, type Skin } from "./draw/skin";
import type { Presenter } from "./presenter";
import { listenToTouch } from "./touch";

interface BoardRefs {
  /** Takes the gestures, unless they have a surface of their own. */
  readonly surface: RefObject<HTMLDivElement | null>;
  /** Its parent must be as wide as the ten columns. */
  readonly canvas: RefObject<HTMLCanvasElement | null>;
}

/** Shows a board on a canvas in the given skin and, given a `controller`, steers it by touch. */
export function useBoard(
  presenter: Presenter,
  controller: Controller<Input> | undefined,
  SkinClass: new (canvas: HTMLCanvasElement) => Skin,
  ownSurface?: BoardRefs["surface"],
): BoardRefs {
  const usualSurface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = ownSurface ?? usualSurface;

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const skin = new SkinClass(canvas.current);
    presenter.setSkin(skin);
    const stopSizing = watchPixelSize(canvas.current, (width, height) => {
      skin.resize(width, height);
      skin.draw(presenter.view.peek(), performance.now());
    });
    const stopStyling = effect(() => {
      void preferences.value.patterns;
      presenter.redraw();
    });
    return () => {
      stopSizing();
      stopStyling();
    };
  }, [presenter, SkinClass]);

  useLayoutEffect(() => {
    const well = canvas.current?.parentElement;
    if (!controller || !surface.current || !well) return;
    const life = new AbortController();
    listenToTouch(surface.current, controller, () => well.clientWidth / COLUMNS, life.signal);
    return () => life.abort();
  }, [controller]);

  return { surface, canvas };
}
