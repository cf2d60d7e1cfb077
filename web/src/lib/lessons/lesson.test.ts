import { beforeEach, expect, test, vi } from "vitest";

vi.mock("#lib/audio/soundPlayer", () => ({
  SoundPlayer: class {
    play() {}
  },
}));

beforeEach(() => localStorage.clear());

async function visit(hasPlayed = false) {
  vi.resetModules();
  const { Lesson, restartLesson } = await import("./lesson");
  return [new Lesson("sand", ["move", "rotate", "drop", "goal"], hasPlayed), restartLesson];
}

test("steps come one at a time, leave out what has been done, and outlast a reload", async () => {
  const [lesson] = await visit();
  lesson.did("rotate");
  expect(lesson.step).toBe("move");
  lesson.did("move");
  expect((await visit(true))[0].step).toBe("drop");
});

test.each(["skip", "did"])("after %s it never returns unasked", async (end) => {
  (await visit())[0][end]("goal");
  const [lesson, restart] = await visit();
  expect(lesson.step).toBeUndefined();
  restart("sand");
  expect(lesson.step).toBe("move");
});

test("someone who has played before is not taught", async () => {
  const [lesson] = await visit(true);
  lesson.did("move");
  expect(lesson.step).toBeUndefined();
});
