import { Reel } from "#shared/computer/reel";
import type { Demo } from "#shared/play/demo";
import { Scene } from "./draw/scene";
import "./demo.css";
import { loadRules, memory, SandGame } from "./rules";

const HEAD_START_MS = 45_000;

/** Classic, played by the bot. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const reel = await Reel.of("sand", SandGame.open, HEAD_START_MS);
  const scene = new Scene(host, memory, () => {});
  return {
    resize: (width, height) => scene.resize(width, height),
    frame(elapsed, now) {
      if (reel.playOn(elapsed)) scene.reset();
      for (const event of reel.game.takeEvents() ?? []) scene.react(event, now);
      scene.draw(reel.game, reel.game.status(), now);
    },
    dispose() {
      scene.dispose();
      reel.game.free();
    },
  };
}
