import type { RefObject } from "preact";
import type { Key } from "#generated/types/blocks";
import type { KeyInput } from "#lib/wasm/engine";

/** A board that the player controls. Each `at` is on the `performance.now()` clock. */
export interface Controller<Input = never> {
  readonly isPlaying: boolean;
  send(input: Input | KeyInput, at: number): void;
  tap(key: Key, at: number): void;
}

/** Those, and the element on which fingers and the mouse steer. */
export interface PointerTarget<Input = never> {
  readonly controller: Controller<Input>;
  readonly surface: RefObject<HTMLDivElement | null>;
}
