import { expect, test } from "vitest";
import { fingerOn } from "#lib/input/finger.test-support";
import { listenToTouch } from "./touch";

function setUp() {
  const [surface, moves] = [document.createElement("div"), []];
  const send = (input) => input.release || moves.push(input.press ?? input);
  listenToTouch(surface, { isPlaying: true, send }, () => 30, new AbortController().signal);
  return { moves, ...fingerOn(surface) };
}

test.each([
  ["a drag moves a cell for each cell's width", [290, 404], 300, ["right", "right", "right"]],
  ["a slow pull lowers the piece a row at a time", [200, 465], 900, ["step_down", "step_down"]],
  ["a flick up holds", [200, 180], 100, ["hold"]],
  ["a tap that wobbles rotates", [204, 403], 100, ["clockwise"]],
  ["a finger that rests does nothing", [200, 400], 600, []],
])("%s", (_, end, millis, expected) => {
  const { moves, stroke } = setUp();
  stroke([200, 400], end, millis);
  expect(moves).toEqual(expected);
});

test("a slanting flick drops once, and does not nudge the piece aside", () => {
  const { moves, stroke } = setUp();
  stroke([200, 200], [260, 600], 100);
  expect(moves.filter((move) => move !== "step_down")).toEqual(["hard_drop"]);
});
