import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ambientMotion } from "#lib/browser/attention";
import { watchPixelSize } from "#lib/graphics/canvas";
import { GameLoop } from "#lib/play/gameLoop";
import type { GameName } from "#lib/site/games";
import { CardPicture } from "./CardPicture";
import type { Demo, LoadDemo } from "./demo";

/** Half the usual frame rate is enough for a picture this small. */
const FRAME_MS = 30;
const LONGEST_STEP_MS = 100;

/** A game playing itself. It stands still whenever ambient motion does. */
export function DemoCanvas({ game, load }: { game: GameName; load: LoadDemo }): VNode {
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
    <div class="demo-canvas" aria-hidden="true">
      <div ref={host} />
      <CardPicture game={game} />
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
    let waited = 0;
    const loop = new GameLoop((now, elapsed) => {
      waited += elapsed;
      if (waited < FRAME_MS) return true;
      demo.frame(Math.min(LONGEST_STEP_MS, Math.round(waited)), now);
      waited = 0;
      return true;
    });
    loop.redraw();
    return () => loop.dispose();
  });
  return () => {
    stopSizing();
    stopPlaying();
    demo.dispose();
  };
}
