import type { Demo } from "#shared/play/demo";
import { randomSeed } from "#shared/wasm";
import { GlassSkin } from "./draw/glass";
import { BlocksGame, loadRules } from "./rules";

const KEY_EVERY_MS = 140;
const HEAD_START_MS = 11_000;

/** Marathon, played by the computer. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const skin = new GlassSkin(host.appendChild(document.createElement("canvas")));
  const create = (): BlocksGame => new BlocksGame(randomSeed(), { start_level: 6 });
  let game = create();
  let [time, nextKey] = [0, 0];

  function run(millis: number): void {
    for (time += millis; nextKey <= time; nextKey += KEY_EVERY_MS) {
      game.advanceTo(nextKey);
      game.autoplay();
    }
    game.advanceTo(time);
  }

  run(HEAD_START_MS);
  game.takeEvents();
  return {
    resize: (width, height) => skin.resize(width, height),
    frame(elapsed, now) {
      run(elapsed);
      for (const event of game.takeEvents()) skin.react(event, now);
      const view = game.view();
      skin.draw(view, now);
      // Any faster and its key presses could not keep up.
      if (view.phase.type === "over" || view.level > 9) {
        game.free();
        game = create();
        [time, nextKey] = [0, 0];
        skin.reset();
      }
    },
    dispose: () => game.free(),
  };
}
