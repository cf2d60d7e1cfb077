import type { SoloGame } from "#generated/types/replay";
import { computer } from "#lib/bot/remote";
import { randomSeed } from "#lib/random/random";
import type { Engine } from "#lib/wasm/engine";

/** A game that the bot has played, shown over and over from `start` on. */
export class DemoLoop<Game extends Engine> {
  static async of<Game extends Engine>(
    game: SoloGame,
    open: (replay: Uint8Array) => Game,
    start: number,
  ): Promise<DemoLoop<Game>> {
    return new DemoLoop(open(await computer.call("demo", game, randomSeed())), start);
  }

  private constructor(
    readonly game: Game,
    private readonly start: number,
  ) {
    game.seek(start);
  }

  /** Returns whether it went back to the start. */
  playOn(elapsed: number): boolean {
    const next = this.game.now() + elapsed;
    const isAtEnd = next > this.game.duration();
    if (isAtEnd) this.game.seek(this.start);
    else this.game.advanceTo(next);
    return isAtEnd;
  }
}
