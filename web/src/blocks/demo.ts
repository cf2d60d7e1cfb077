import { Reel } from "#shared/computer/reel";
import type { Demo } from "#shared/play/demo";
import { GlassSkin } from "./draw/glass";
import "./demo.css";
import { BlocksGame, loadRules } from "./rules";

const HEAD_START_MS = 12_000;

/** Marathon, played by the bot. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const reel = await Reel.of("blocks", BlocksGame.open, HEAD_START_MS);
  const skin = new GlassSkin(host.appendChild(document.createElement("canvas")));
  return {
    resize: (width, height) => skin.resize(width, height),
    frame(elapsed, now) {
      if (reel.playOn(elapsed)) skin.reset();
      for (const event of reel.game.takeEvents()) skin.react(event, now);
      skin.draw(reel.game.view(), now);
    },
    dispose: () => reel.game.free(),
  };
}
