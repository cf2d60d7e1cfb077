import { expect, test } from "vitest";
import { SlowFrameDetector } from "./slowFrames";

function isEverTooSlow(gaps, drew = true) {
  const detector = new SlowFrameDetector();
  let now = 0;
  return gaps.some((gap) => {
    now += gap;
    return detector.isTooSlow(now, drew);
  });
}

test("only drawing that stays slow is too slow", () => {
  expect(isEverTooSlow(Array(20).fill(100))).toBe(true);
  expect(isEverTooSlow(Array(500).fill(34))).toBe(false);
  expect(isEverTooSlow([16, 16, 10_000, 16, 16])).toBe(false);
  expect(isEverTooSlow(Array(20).fill(100), false)).toBe(false);
});
