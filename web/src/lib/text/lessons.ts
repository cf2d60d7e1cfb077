// What a first game teaches, one step at a time. Each must be read at a glance, in mid-game.

import { type Part, rich, translated } from "./grammar";

export const lessonText = translated("lessonText", {
  lesson: "Lesson",
  skip: "Skip",
  step: (step: number, steps: number) => `Step ${step} of ${steps}`,
  finished: "That is all there is to it. Have fun!",
  touch: {
    move: "Drag sideways to move",
    rotate: "Tap to rotate",
    drop: "Flick down to drop",
    hold: "Flick up to keep a piece for later",
    column: "Tap a column to drop your token",
  },
  /** `keys` are pictures of keys or of a gamepad's buttons. */
  keys: {
    move: (keys: Part) => rich`Move with ${keys}`,
    rotate: (keys: Part) => rich`Rotate with ${keys}`,
    drop: (keys: Part) => rich`Drop with ${keys}`,
    hold: (keys: Part) => rich`Keep a piece for later with ${keys}`,
  },
  mouse: {
    move: (keys: Part) => rich`Move with the mouse, or ${keys}`,
    rotate: (keys: Part) => rich`Rotate with a right click, or ${keys}`,
    drop: (keys: Part) => rich`Drop with a click, or ${keys}`,
    column: "Click a column, or press 1 to 7, to drop your token",
  },
  goals: {
    row: "Fill a row from wall to wall",
    sandRow: "Spread the sand until it covers the floor from wall to wall",
    colour: "Join both walls with one colour. The bars at the top show the gaps",
    four: "Line up four: across, up or slanting. Block your opponent's three",
  },
});
