import { effect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Input } from "#generated/types/sand";
import { watchPixelSize } from "#lib/graphics/canvas";
import type { PointerTarget } from "#lib/play/controller";
import { preferences } from "#lib/settings/preferences";
import { Scene } from "./draw/scene";
import "./field.css";
import { options } from "./options";
import { listenToPointers } from "./pointer";
import type { Presenter } from "./presenter";

/** Shows a board in the element returned. Only one that is played is steered, or drawn in 3D. */
export function useField(
  presenter: Presenter,
  memory: WebAssembly.Memory,
  pointerTarget: PointerTarget<Input> | undefined,
): RefObject<HTMLDivElement | null> {
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!field.current) return;
    const scene = new Scene(field.current, memory, () => presenter.redraw());
    const life = new AbortController();
    presenter.showOn(scene);
    if (pointerTarget?.surface.current)
      listenToPointers(pointerTarget.surface.current, pointerTarget.controller, scene, life.signal);
    const stops = [
      watchPixelSize(field.current, (width, height) => {
        scene.resize(width, height);
        presenter.repaint();
      }),
      effect(() => void scene.choose(pointerTarget ? options.value.renderer : "flat")),
      effect(() => {
        void preferences.value.patterns;
        presenter.redraw();
      }),
    ];
    return () => {
      life.abort();
      for (const stop of stops) stop();
      scene.dispose();
    };
  }, [presenter, pointerTarget?.controller]);
  return field;
}
