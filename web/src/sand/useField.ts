import { effect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Input } from "#generated/types/sand";
import { watchPixelSize } from "#shared/canvas";
import type { Grip } from "#shared/play/hands";
import { preferences } from "#shared/settings/preferences";
import { Stage } from "./draw/stage";
import "./field.css";
import { options } from "./options";
import { listenToPointers } from "./pointer";

interface Shown {
  showOn(stage: Stage): void;
  /** Draws at once, for a canvas that resizing has just wiped. */
  repaint(): void;
  redraw(): void;
}

/** Shows a board in the element returned. Only one that is played is steered, or drawn in 3D. */
export function useField(
  board: Shown,
  memory: WebAssembly.Memory,
  grip: Grip<Input> | undefined,
): RefObject<HTMLDivElement | null> {
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!field.current) return;
    const stage = new Stage(field.current, memory, () => board.redraw());
    const life = new AbortController();
    board.showOn(stage);
    if (grip?.surface.current)
      listenToPointers(grip.surface.current, grip.hands, stage, life.signal);
    const stops = [
      watchPixelSize(field.current, (width, height) => {
        stage.resize(width, height);
        board.repaint();
      }),
      effect(() => void stage.choose(grip ? options.value.renderer : "flat")),
      effect(() => {
        void preferences.value.patterns;
        board.redraw();
      }),
    ];
    return () => {
      life.abort();
      for (const stop of stops) stop();
      stage.dispose();
    };
  }, [board, grip?.hands]);
  return field;
}
