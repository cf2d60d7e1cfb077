import type { Handling, Key } from "#generated/types/blocks";
import type { Measure } from "#generated/types/replay";

/** The inputs that both falling games take. */
export type KeyInput = { press: Key } | { release: Key } | { retune: Handling } | "release_all";

/** A game of the WebAssembly rules, with its recording. Times are milliseconds of game time. */
export interface Engine<Input = never, Mode extends string = string> {
  advanceTo(millis: number): void;
  apply(input: Input | KeyInput): void;
  guardSoftDrop(isOn: boolean): void;
  seed(): bigint;
  mode(): Mode;
  isOver(): boolean;
  result(): Measure | null;
  now(): number;
  duration(): number;
  seek(millis: number): void;
  index(): Uint32Array;
  record(): Uint8Array;
  free(): void;
}

/** A game's replay file, unless the game has outgrown the limits of one. */
export function replayOf(engine: Engine): Uint8Array<ArrayBuffer> | undefined {
  try {
    return new Uint8Array(engine.record());
  } catch {
    return undefined;
  }
}
