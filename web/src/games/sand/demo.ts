import type { Demo } from "#features/hub/demo";
import { DemoLoop } from "#features/hub/demoLoop";
import { Scene } from "./draw/scene";
import "./demo.css";
import { loadRules, memory, SandGame } from "./rules";

const HEAD_START_MS = 45_000;

/** Classic, played by the bot. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const loop = await DemoLoop.of("sand", SandGame.open, HEAD_START_MS);
  const scene = new Scene(host, memory, () => {});
  return {
    resize: (width, height) => scene.resize(width, height),
    frame(elapsed, now) {
      if (loop.playOn(elapsed)) scene.reset();
      for (const event of loop.game.takeEvents() ?? []) scene.react(event, now);
      scene.draw(loop.game, loop.game.status(), now);
    },
    dispose() {
      scene.dispose();
      loop.game.free();
    },
  };
}
