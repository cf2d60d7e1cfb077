import type { Demo } from "#features/hub/demo";
import { DemoLoop } from "#features/hub/demoLoop";
import { GlassSkin } from "./draw/glass";
import "./demo.css";
import { BlocksGame, loadRules } from "./rules";

const HEAD_START_MS = 12_000;

/** Marathon, played by the bot. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const loop = await DemoLoop.of("blocks", BlocksGame.open, HEAD_START_MS);
  const skin = new GlassSkin(host.appendChild(document.createElement("canvas")));
  return {
    resize: (width, height) => skin.resize(width, height),
    frame(elapsed, now) {
      if (loop.playOn(elapsed)) skin.reset();
      for (const event of loop.game.takeEvents()) skin.react(event, now);
      skin.draw(loop.game.view(), now);
    },
    dispose: () => loop.game.free(),
  };
}
