// How gamepads and keyboard layouts are read.

import { expect, test } from "vitest";
import { guessLayout } from "./layouts";
import { PadReader } from "./pad-reader";

const ACTIONS = {
  "button 12": "hard_drop",
  "button 14": "left",
  "button 3": "hard_drop",
  "axis 0 -": "left",
  "axis 1 -": "hard_drop",
  "axis 3 +": "hard_drop",
  "hat 9 up": "hard_drop",
  "hat 9 left": "left",
};

/** How often `action` is pressed, given each state of a pad and the milliseconds that it lasts. */
function presses(action, states, mapping = "standard") {
  const reader = new PadReader();
  let [now, count, wasHeld] = [0, 0, false];
  for (const [{ down = [], axes = [] }, millis] of states) {
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) }));
    for (const until = now + millis; now < until; now += 8) {
      const held = reader.readActions({ id: "", mapping, buttons, axes }, now, (it) => ACTIONS[it]);
      if (held.includes(action) && !wasHeld) count++;
      wasHeld = held.includes(action);
    }
  }
  return count;
}

const hat = (value) => ({ axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, value] });
for (const [name, mapping, rest, up, diagonal, left] of [
  ["d-pad", "standard", {}, { down: [12] }, { down: [12, 14] }, { down: [14] }],
  ["stick", "standard", {}, { axes: [0, -1] }, { axes: [-0.7, -0.7] }, { axes: [-1, 0] }],
  ["hat", "", hat(9 / 7), hat(-1), hat(1), hat(5 / 7)],
]) {
  test(`a ${name} drops when it is pushed up, and not when it is brushed`, () => {
    const drops = (...states) => presses("hard_drop", [[rest, 16], ...states, [rest, 32]], mapping);
    expect(drops([up, 200])).toBe(1);
    expect(drops([up, 16], [rest, 16], [up, 16])).toBe(2);
    expect(drops([up, 100], [diagonal, 50], [up, 100])).toBe(1);
    expect(drops([left, 100], [rest, 16], [up, 100])).toBe(1);
    expect(drops([left, 100], [diagonal, 100], [left, 100])).toBe(0);
    expect(drops([left, 100], [diagonal, 50], [up, 100])).toBe(0);
    expect(drops([up, 24], [diagonal, 24], [left, 100])).toBe(0);
    expect(drops([diagonal, 200])).toBe(0);
  });
}

test("a button or a trigger drops whatever else is held", () => {
  expect(presses("hard_drop", [[{ down: [3, 14] }, 8]])).toBe(1);
  expect(presses("hard_drop", [[{ axes: [0, 0, -1, 1] }, 100]], "")).toBe(1);
});

test("a stick that trembles at the edge is one press", () => {
  const states = [0.56, 0.53, 0.57, 0.5, 0.6].map((x) => [{ axes: [-x, 0] }, 16]);
  expect(presses("left", states)).toBe(1);
});

test("a layout is guessed from the language, until a key says otherwise", () => {
  for (const [typed, language, letter] of [
    [{}, "en-GB", "z"],
    [{}, "de", "y"],
    [{}, "fr-CH", "y"],
    [{}, "fr-CA", "z"],
    [{}, "fr-BE", "w"],
    [{ KeyY: "z" }, "en-US", "y"],
    [{ KeyQ: "a" }, "en-US", "w"],
    [{ KeyY: "y" }, "de-DE", "z"],
    [{ KeyQ: "'" }, "de-DE", undefined],
  ]) {
    expect.soft(guessLayout(typed, language).KeyZ, language).toBe(letter);
  }
});
