// Keys, gamepad buttons and gestures, and what they do.

import { translated } from "./grammar";

export const controlsText = translated("controlsText", {
  controls: "Controls",
  actions: {
    left: "Left",
    right: "Right",
    clockwise: "Rotate",
    soft_drop: "Soft drop",
    hard_drop: "Hard drop",
    anticlockwise: "Rotate back",
    half_turn: "Half turn",
    hold: "Hold",
    undo: "Undo",
    redo: "Redo",
    pause: "Pause",
    restart: "Restart",
    target: "Change target",
  },
  move: "Move",
  aim: "Aim",
  drop: "Drop",

  drag: "Drag",
  tap: "Tap",
  flickDown: "Flick down",
  flickUp: "Flick up",
  swipeDown: "Swipe down",
  mouse: "Mouse",
  click: "Click",
  rightClick: "Right click",
  wheel: "Wheel",

  /** By `KeyboardEvent.code`. Any other key goes by what is printed on it, or else by its code. */
  keys: {
    ArrowLeft: "Left",
    ArrowRight: "Right",
    ArrowUp: "Up",
    ArrowDown: "Down",
    ShiftLeft: "L Shift",
    ShiftRight: "R Shift",
    Space: "Space",
    Enter: "Enter",
  } as Record<string, string>,
  arrowKey: (direction: string) => `${direction} arrow`,
  numpadKey: (key: string) => `Num ${key}`,

  gamepad: "Gamepad",
  chooseButtons: "Choose its buttons in Settings",
  /** By their number in the browser's standard mapping. */
  padButtons: "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right Home".split(" "),
  padDirections: {
    "axis 0 -": "Stick left",
    "axis 0 +": "Stick right",
    "axis 1 -": "Stick up",
    "axis 1 +": "Stick down",
    "axis 2 -": "R stick left",
    "axis 2 +": "R stick right",
    "axis 3 -": "R stick up",
    "axis 3 +": "R stick down",
  } as Record<string, string>,
  hatDirections: {
    up: "Pad up",
    down: "Pad down",
    left: "Pad left",
    right: "Pad right",
  } as Record<string, string>,
  padButton: (number: string) => `Button ${number}`,
  padAxis: (number: string, sign: string) => `Axis ${number} ${sign}`,
});
