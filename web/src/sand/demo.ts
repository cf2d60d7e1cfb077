import type { Demo } from "#shared/play/demo";
import { randomSeed } from "#shared/wasm";
import { Stage } from "./draw/stage";
import { loadRules, SandGame } from "./rules";

const BEAT_MS = 20;
const HEAD_START_MS = 18_000;

/** Classic, played by the computer, which glides each piece to the lowest spot. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  const stage = new Stage(host, () => {});
  let game = new SandGame(randomSeed(), {});
  let [time, nextBeat] = [0, 0];
  let aim = { piece: -1, x: 40, target: 40 };

  function steer(): void {
    const piece = game.status().tally.pieces;
    if (piece !== aim.piece) {
      // Now and then it plays carelessly, or there would be little sand to look at.
      const target = Math.random() < 0.4 ? 20 + Math.random() * 40 : game.lowestSpot();
      aim = { piece, x: 40, target: Math.round(target) };
    }
    aim.x += Math.sign(aim.target - aim.x);
    game.apply({ aim: aim.x });
    game.apply({ press: "soft_drop" });
  }

  function run(millis: number): void {
    for (time += millis; nextBeat <= time; nextBeat += BEAT_MS) {
      game.advanceTo(nextBeat);
      steer();
    }
  }

  run(HEAD_START_MS);
  game.takeEvents();
  return {
    resize: (width, height) => stage.resize(width, height),
    frame(elapsed, now) {
      run(elapsed);
      for (const event of game.takeEvents() ?? []) stage.react(event, now);
      const status = game.status();
      stage.draw(game, status, now);
      if (status.ending) {
        game.free();
        game = new SandGame(randomSeed(), {});
        [time, nextBeat] = [0, 0];
        stage.reset();
      }
    },
    dispose() {
      stage.dispose();
      game.free();
    },
  };
}
