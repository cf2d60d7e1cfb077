import { expect, test, vi } from "vitest";
import { elapsedSince, setArcade } from "./arcade";

test("a clock does not count a pause, even before the server has reported it again", () => {
  const pauseAt = (paused, now) => {
    vi.spyOn(performance, "now").mockReturnValue(now);
    setArcade({ paused, closed_games: [] });
  };
  expect(elapsedSince(100, 400)).toBe(300);
  pauseAt(true, 500);
  pauseAt(true, 7_000);
  expect([elapsedSince(100, 9_000), elapsedSince(600, 9_000)]).toEqual([400, 0]);
  pauseAt(false, 10_000);
  expect([elapsedSince(600, 10_050), elapsedSince(10_100, 10_300)]).toEqual([50, 200]);
});
