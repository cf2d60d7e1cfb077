import { expect, test, vi } from "vitest";
import { handleReplayKey } from "./keys";
import { Playback } from "./playback";

function setUp() {
  const engine = {
    advanceTo: vi.fn(),
    seek: vi.fn(),
    duration: () => 20_000,
    index: () => Uint32Array.of(1_000, 2_500),
  };
  return { engine, playback: new Playback(engine, new Uint8Array(), undefined, () => {}) };
}

test("it plays at its speed, stops at the end, and starts again from the beginning", () => {
  const { engine, playback } = setUp();
  playback.advance(16.7);
  playback.nextSpeed();
  playback.advance(16.7);
  expect(engine.advanceTo.mock.calls).toEqual([[16], [50]]);
  playback.seek(19_990);
  expect([playback.advance(16), playback.position.value]).toEqual([false, 20_000]);
  playback.toggle();
  expect([playback.isPlaying.value, playback.position.value]).toEqual([true, 0]);
});

test("keys step from piece to piece, and jump no further than the ends", () => {
  const { playback } = setUp();
  const positions = [".", ".", ",", "ArrowLeft", "ArrowRight", ".", "Home"].map((key) => {
    handleReplayKey(playback, new KeyboardEvent("keydown", { key }));
    return playback.position.value;
  });
  expect(positions).toEqual([1_000, 2_500, 1_000, 0, 5_000, 20_000, 0]);
  expect(playback.advance(16)).toBe(false);
});
