// What a falling game provides so that it can be played solo.

import type { SoloGame } from "#generated/types/replay";
import type { Picture } from "#lib/graphics/canvas";
import type { Engine } from "#lib/wasm/engine";

export interface SoloAdapter<Game extends Engine, Mode extends string> {
  readonly game: SoloGame;
  readonly musicTempo: number;
  create(seed: bigint, mode: Mode): Game;
  /** A replay at its start. Throws, saying why, if it cannot be read. */
  open(replay: Uint8Array): Game;
  /** Clears the effects, since the engine has been replaced or has jumped in time. */
  reset(engine: Game): void;
  /** Handles the engine's new events, and draws. Returns whether an effect needs more frames. */
  present(engine: Game, now: number): boolean;
  /** The board as it stands, to share. */
  picture(): Picture;
  /** Whether nothing will change until the next input, so that no frames are needed. */
  isIdle?(): boolean;
  /** The start panel's options that a game at its start was made with, besides the mode. */
  setupOf?(engine: Game): string;
  /** Selects a saved game's options, so that a restart has them too. */
  restoreSetup?(engine: Game): void;
  /** False while the start panel's options are invalid. */
  canStart?(): boolean;
  undo?(at: number): void;
  redo?(at: number): void;
  /** The player's game has ended, and has been scored. */
  finished?(): void;
  dispose(): void;
}
