import { expect, test, vi } from "vitest";
import { Composer } from "./composer";

// Each sound becomes the list of its notes, with the wobble of their tuning left out.
vi.mock("./synth", async (original) => ({
  ...(await original()),
  tone: ({ hertz, delay }) =>
    hertz > 115 && hertz < 1_600 ? [`${Math.round(12 * Math.log2(hertz / 440))}@${delay}`] : [],
  noise: () => [],
  together: (...sounds) => sounds.flat(),
}));

test("half an hour of music hardly repeats a phrase", () => {
  let state = 1;
  const composer = new Composer(76, () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  });
  const phrases = Array.from({ length: Math.ceil(1_800 / composer.barSeconds / 4) }, () =>
    [1, 2, 3, 4].map(() => composer.nextBar()).join(" | "),
  );
  expect(new Set(phrases).size).toBeGreaterThan(phrases.length * 0.95);
});
