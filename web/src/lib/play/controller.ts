import type { RefObject } from "preact";
import type { Key } from "#generated/types/blocks";
import type { KeyInput } from "#lib/wasm/engine";

/** A board that the player controls. Each `at` is on the `performance.now()` clock. */
export interface Controller<Input = never> {
  readonly isPlaying: boolean;
  send(input: Input | KeyInput, at: number): void;
}

export function tap(controller: Controller, key: Key, at: number): void {
  controller.send({ press: key }, at);
  controller.send({ release: key }, at);
}

/** A controller, and the element that takes its touches and mouse events. */
export interface PointerTarget<Input = never> {
  readonly controller: Controller<Input>;
  readonly surface: RefObject<HTMLDivElement | null>;
}
