import { expect, test } from "vitest";
import { PRESETS } from "#generated/types/constants";
import { differences, nameOfRules, parseRules, queryOf, rulesOf, showRule } from "./rules";

const { standard, multiplier, gentle } = Object.fromEntries(PRESETS.blocks);

test("a link holds the nearest preset and only what differs from it", () => {
  const rules = { ...multiplier, hold: false, previews: 2 };
  expect(queryOf("blocks", rules)).toBe("rules=multiplier&hold=false&previews=2");
  expect(parseRules("blocks", queryOf("blocks", rules))).toEqual({ rules });
  expect(parseRules("blocks", "?Rules=Gentle&utm_source=chat")).toEqual({ rules: gentle });
});

test.each([
  ["blocks", "previews=6", "previews"],
  ["blocks", "gravity=-1", "gravity"],
  ["blocks", "garbage_cap=", "garbage_cap"],
  ["blocks", "spins=constructor", "spins"],
  ["sand", "rules=multiplier", "rules"],
  ["sand", "hold=false", "hold"],
])("a link for %s with %s is refused by name", (game, query, refused) => {
  expect(parseRules(game, query)).toEqual({ rules: PRESETS[game][0][1], refused });
});

test("rules are named and shown by what differs from Standard", () => {
  const names = [standard, gentle, { ...gentle, hold: false }].map((it) =>
    nameOfRules("blocks", it),
  );
  expect(names).toEqual([undefined, "Gentle rules", "Custom rules"]);
  const shown = differences("blocks", gentle).map((rule) => showRule("blocks", gentle, rule));
  expect(shown).toEqual(["50%", "3.0 s", "3"]);
  expect([...rulesOf("blocks"), "colour"].toSorted()).toEqual(Object.keys(standard).toSorted());
});
