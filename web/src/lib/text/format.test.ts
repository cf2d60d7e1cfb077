import { afterEach, expect, test, vi } from "vitest";
import { facts, formatMeasure, formatTime, formatWhen, isolateName } from "./format";

afterEach(() => void vi.useRealTimers());

test("a time is cut off, and never rounded up", () => {
  expect(formatTime(59_999)).toBe("0:59");
  expect(formatTime(67_259, 2)).toBe("1:07.25");
  expect(formatTime(3_600_005, 3)).toBe("60:00.005");
  expect(formatTime(-20)).toBe("0:00");
});

test("a result is shown in its own unit", () => {
  expect(formatMeasure({ unit: "points", value: 1_234_567 })).toBe("1,234,567");
  expect(formatMeasure({ unit: "millis", value: 41_020 })).toBe("0:41.020");
});

test("the past week is told as time gone by, and earlier times as dates", () => {
  vi.setSystemTime("2031-06-20T12:00Z");
  const ago = (minutes: number) => formatWhen(Date.now() - minutes * 60_000);
  expect([-5, 0.9, 1, 59, 60, 1439, 1440, 10_079].map(ago)).toEqual([
    "Just now",
    "Just now",
    "1 minute ago",
    "59 minutes ago",
    "1 hour ago",
    "23 hours ago",
    "1 day ago",
    "6 days ago",
  ]);
  expect(ago(10_080)).toContain("2031");
});

test("missing facts leave no gap", () => {
  expect(facts("3+2", false, undefined, "Rated")).toBe("3+2 · Rated");
});

test("only a name that is written right to left is isolated", () => {
  expect(["Ada", "عمر"].map(isolateName)).toEqual(["Ada", "\u2068عمر\u2069"]);
});
