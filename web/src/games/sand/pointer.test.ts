import { expect, test } from "vitest";
import { fingerOn } from "#lib/input/finger.test-support";
import { listenToPointers } from "./pointer";

const xOf = (grains) => grains * 4.5;

function setUp() {
  const surface = document.createElement("div");
  const piece = { aim: 40, keys: [] };
  function send(input) {
    piece.aim = input.aim ?? piece.aim;
    if (input.press) piece.keys.push(input.press);
  }
  const scene = { grainAt: (x) => Math.round(x / xOf(1)) };
  listenToPointers(surface, { isPlaying: true, send }, scene, new AbortController().signal);
  return { piece, ...fingerOn(surface) };
}

test("a slow pull, a second finger and a cancelled touch do no harm", () => {
  const { piece, send, stroke } = setUp();
  stroke([xOf(40), 300], [xOf(40), 600], 1_500);
  send("down", [xOf(10), 400]);
  send("cancel", [xOf(10), 400]);
  expect(piece).toEqual({ aim: 40, keys: [] });

  send("down", [xOf(40), 400]);
  send("move", [xOf(50), 400]);
  send("down", [xOf(10), 200, 1]);
  send("move", [xOf(10), 600, 1]);
  send("up", [xOf(10), 600, 1]);
  send("move", [xOf(55), 400]);
  send("up", [xOf(55), 400]);
  expect(piece).toEqual({ aim: 55, keys: [] });
});

test("neither the curve of a thumb nor a jerk upward upsets the aim", () => {
  const { piece, send } = setUp();
  send("down", [xOf(40), 500]);
  for (const grains of [40, 30, 20]) send("move", [xOf(grains), 420]);
  send("up", [xOf(20), 420]);
  send("down", [320, 400]);
  send("move", [328, 409]);
  send("move", [333, 430]);
  expect(piece).toEqual({ aim: 20, keys: [] });
});

test("a swipe down drops the piece where it is, wherever the swipe is made", () => {
  const { piece, stroke } = setUp();
  stroke([xOf(5), 300], [xOf(6), 520], 100);
  expect(piece).toEqual({ aim: 40, keys: ["hard_drop"] });
});
