import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ambientMotion } from "#lib/browser/attention";
import { watchPixelSize } from "#lib/graphics/canvas";
import type { Demo, LoadDemo } from "./demo";

const FRAME_MS = 30;
const LONGEST_STEP_MS = 100;

/** A game playing itself. It stands still whenever ambient motion does. */
export function LiveGame({ load }: { load: LoadDemo }): VNode {
  const host = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const running = load()
      .then(({ createDemo }) => createDemo(element))
      .then(
        (demo) => run(demo, element),
        // The card still works as a link without its picture.
        () => undefined,
      );
    return () => void running.then((stop) => stop?.());
  }, [load]);

  return (
    <div class="live-game" aria-hidden="true">
      <div ref={host} />
    </div>
  );
}

function run(demo: Demo, host: HTMLElement): () => void {
  const stopSizing = watchPixelSize(host, (width, height) => {
    demo.resize(width, height);
    demo.frame(0, performance.now());
  });
  const stopPlaying = effect(() => {
    if (!ambientMotion.value) return;
    let last = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      if (now - last < FRAME_MS) return;
      demo.frame(Math.min(LONGEST_STEP_MS, Math.round(now - last)), now);
      last = now;
    });
    return () => cancelAnimationFrame(request);
  });
  return () => {
    stopSizing();
    stopPlaying();
    demo.dispose();
  };
}
