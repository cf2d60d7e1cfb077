import { effect, signal } from "@preact/signals";
import { expect, test } from "vitest";
import { GameLoop } from "./gameLoop";

function setUp(onFrame = () => false) {
  const [pending, frames] = [new Map(), []];
  let [time, requests] = [1_000, 0];
  const loop = new GameLoop((...times) => frames.push(times) > 0 && onFrame(), {
    now: () => time,
    request: (callback) => pending.set(++requests, callback) && requests,
    cancel: (request) => pending.delete(request),
  });
  /** Lets time pass, and then gives a frame to whoever has asked for one. */
  function pass(millis) {
    time += millis;
    const callbacks = [...pending.values()];
    pending.clear();
    for (const callback of callbacks) callback(time);
  }
  return { loop, pass, frames, pending };
}

test("many requests make one frame, and a still screen asks for no more", () => {
  const { loop, pass, frames, pending } = setUp();
  loop.redraw();
  loop.redraw();
  pass(16);
  expect(frames).toEqual([[1_016, 0]]);
  expect(pending.size).toBe(0);
});

test("elapsed time counts neither an idle spell nor a hidden page", () => {
  let isMoving = true;
  const { loop, pass, frames } = setUp(() => isMoving);
  loop.redraw();
  for (const millis of [16, 17, 60_000]) pass(millis);
  isMoving = false;
  pass(16);
  pass(5_000);
  loop.redraw();
  pass(16);
  expect(frames.map(([, elapsed]) => elapsed)).toEqual([0, 17, 250, 16, 0]);
});

test("game time leaves out pauses", () => {
  const { loop, pass } = setUp();
  pass(500);
  expect(loop.timeAt()).toBe(0);
  loop.run();
  pass(100.9);
  expect(loop.timeAt()).toBe(100);
  loop.pause();
  pass(60_000);
  expect(loop.timeAt()).toBe(100);
  loop.run();
  pass(20);
  expect(loop.timeAt()).toBe(120);
  loop.run(7);
  pass(3);
  expect(loop.timeAt()).toBe(10);
});

test("an input keeps its own time however late it is handled, but time never runs back", () => {
  const { loop, pass } = setUp();
  loop.run();
  pass(400);
  expect([1_050, 1_090, 1_070].map((moment) => loop.timeAt(moment))).toEqual([50, 90, 90]);
});

test("a frame's changes reach the page together", () => {
  const [score, lines, seen] = [signal(0), signal(0), []];
  effect(() => void seen.push([score.value, lines.value]));
  const { loop, pass } = setUp(() => {
    [score.value, lines.value] = [100, 1];
    return false;
  });
  loop.redraw();
  pass(16);
  expect(seen).toEqual([
    [0, 0],
    [100, 1],
  ]);
});

test("a disposed loop calls nothing, since its engine has been freed", () => {
  const { loop, pass, frames } = setUp(() => true);
  loop.run();
  loop.dispose();
  loop.redraw();
  pass(16);
  expect(frames).toEqual([]);
  expect(loop.isRunning.value).toBe(false);
});
