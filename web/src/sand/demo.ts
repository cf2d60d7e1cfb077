import { Reel } from "#shared/computer/reel";
import type { Demo } from "#shared/play/demo";
import { Stage } from "./draw/stage";
import { loadRules, memory, SandGame } from "./rules";

const HEAD_START_MS = 45_000;

/** Classic, played by the bot. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const reel = await Reel.of("sand", SandGame.open, HEAD_START_MS);
  const stage = new Stage(host, memory, () => {});
  return {
    resize: (width, height) => stage.resize(width, height),
    frame(elapsed, now) {
      if (reel.playOn(elapsed)) stage.reset();
      for (const event of reel.game.takeEvents() ?? []) stage.react(event, now);
      stage.draw(reel.game, reel.game.status(), now);
    },
    dispose() {
      stage.dispose();
      reel.game.free();
    },
  };
}
