// What a falling game provides so that it can be played as a match.

import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Handling, Meter } from "#generated/types/blocks";
import type { SoloGame } from "#generated/types/replay";
import type {
  Bulletin,
  MatchDetails,
  MatchResult,
  MatchRules,
  Play,
  Score,
} from "#generated/types/versus";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import type { Picture } from "#lib/graphics/canvas";
import type { Controller, PointerTarget } from "#lib/play/controller";
import type { KeyInput } from "#lib/wasm/engine";

export const NO_METER: Meter = { incoming: 0, ready: 0, attack: 0 };

/** Every board of a match, in the WebAssembly rules. */
export interface Boards {
  round(): number;
  score(): Score;
  jumps(): number;
  free(): void;
}

export interface LiveBoards<Input> extends Boards {
  hear(bulletin: Bulletin, now: number): void;
  advance(now: number): void;
  apply(input: Input | KeyInput, now: number): void;
  retune(handling: Handling, now: number): void;
  guardSoftDrop(isOn: boolean): void;
  flush(): Play | null;
  isLost(): boolean;
  undos(): number;
  /** By seat, where each next attack will go. */
  targets(): (number | null)[];
  seat(): number | undefined;
}

export interface ReplayBoards extends Boards {
  names(): string[];
  /** Null for a file that does not record how its match ended. */
  matchResult(): MatchResult | null;
  details(): MatchDetails;
  rules(): MatchRules;
  duration(): number;
  advanceTo(millis: number): void;
  seek(millis: number): void;
  index(): Uint32Array;
}

/** One board on the screen. */
export interface BoardView<Input = never> {
  readonly progress: ReadonlySignal<{ meter: Meter; pieces: number; seconds: number }>;
  /** Handles the board's new events, and draws. Returns whether an effect needs more frames. */
  present(now: number, soundPlayer: SoundPlayer | undefined): boolean;
  /** Clears the effects, since the board has been replaced or has jumped in time. */
  reset(): void;
  /** The board as it stands, to share. */
  picture(): Picture;
  /** A `.well`, and trays for the grid areas `hold` and `next`. */
  render(pointerTarget: PointerTarget<Input> | undefined): VNode;
}

/** A board at a fraction of the cost, for a match with too many to draw in full. */
export interface Miniature {
  /** Discards the board's new events, and draws it if it has changed. */
  present(): void;
  /** A canvas of eleven cells by twenty, with the meter in the first column. */
  render(): VNode;
}

export interface OpenedMatch<Kind extends Boards, Input> {
  readonly boards: Kind;
  boardView(seat: number, redraw: () => void): BoardView<Input>;
  /** A game whose matches can be large must have it. */
  miniature?(seat: number): Miniature;
}

export interface GameAdapter<Input = never> {
  readonly game: SoloGame;
  readonly musicTempo: number;
  /** The rows of garbage that fill the meter. */
  readonly meterRows: number;
  live(seats: number, handling: Handling): OpenedMatch<LiveBoards<Input>, Input>;
  /** Throws, saying why, if the replay cannot be read. */
  replay(bytes: Uint8Array): OpenedMatch<ReplayBoards, Input>;
  /** Buttons on the screen, if the player wants any. */
  buttons?(controller: Controller<Input>): VNode | undefined;
  readonly legend: VNode;
  readonly Settings: (props: { onClose: () => void }) => VNode;
}
