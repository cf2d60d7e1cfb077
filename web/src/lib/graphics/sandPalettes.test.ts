import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
} from "culori";
import { expect, test } from "vitest";
import { SAND_COLOURS } from "#generated/types/constants";
import { SAND_PALETTES } from "./sandPalettes";

const EYES = [
  (it) => it,
  filterDeficiencyProt(1),
  filterDeficiencyDeuter(1),
  filterDeficiencyTrit(1),
];

/** Between the two colours that are most alike, to the eye that finds them so. */
function leastDifference(palette) {
  const colours = SAND_COLOURS.map((name) => palette[name].map((part) => part / 255));
  const seen = EYES.map((eye) => colours.map(([r, g, b]) => eye({ mode: "rgb", r, g, b })));
  const differences = seen.flatMap((all) =>
    all.flatMap((one, at) => all.slice(at + 1).map((other) => differenceCiede2000()(one, other))),
  );
  return Math.min(...differences);
}

test.each(["candy", "jewel", "earth"])("%s stays clear to colour-blind players", (name) => {
  expect(leastDifference(SAND_PALETTES[name])).toBeGreaterThan(12);
});

test("the check notices a red and a green that look alike to some", () => {
  const muddy = { ...SAND_PALETTES.earth, pink: [190, 110, 60], lime: [120, 140, 55] };
  expect(leastDifference(muddy)).toBeLessThan(12);
});
