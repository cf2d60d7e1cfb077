// A match's rules in words and in an address. The presets and ranges come from the Rust rules.

import { PRESETS, RULE_RANGES, VERSUS } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import type { MatchRules, Preset } from "#generated/types/versus";
import { formatDecimal, formatPercent, formatTime } from "#lib/text/format";
import { rulesText as text } from "#lib/text/matchRules";

export type Rule = keyof MatchRules;

/** The address's name for the preset that the other rules in it change. */
export const PRESET_PARAMETER = "rules";

/** The values of the rules that are not numbers. */
const WORDS: Partial<Record<Rule, readonly (string | boolean)[]>> = {
  attack: Object.keys(text.attackTables),
  spins: Object.keys(text.spins),
  srs_plus: [false, true],
  hold: [false, true],
  colour: [false, true],
};

export function standardRules(game: SoloGame): MatchRules {
  return PRESETS[game][0][1];
}

/** Those that can be changed in this game, in the order in which they are shown. */
export function rulesOf(game: SoloGame): Rule[] {
  return (Object.keys(text.labels) as Rule[]).filter((rule) => RULE_RANGES[game][rule]);
}

export function differences(game: SoloGame, rules: MatchRules, from = standardRules(game)): Rule[] {
  return rulesOf(game).filter((rule) => rules[rule] !== from[rule]);
}

export function presetOf(game: SoloGame, rules: MatchRules): Preset | undefined {
  return PRESETS[game].find(([, preset]) => differences(game, rules, preset).length === 0)?.[0];
}

/** Such as "Gentle rules". Standard ones go without saying. */
export function nameOfRules(game: SoloGame, rules: MatchRules): string | undefined {
  const preset = presetOf(game, rules);
  if (preset === "standard") return undefined;
  return text.named(preset ? text.presets[preset] : text.custom);
}

/** Such as "50% garbage", for a seat that has a handicap. */
export function showHandicap(percent: number): string | undefined {
  return percent === VERSUS.noHandicap ? undefined : text.takes(formatPercent(percent / 100));
}

export function showRule(game: SoloGame, rules: MatchRules, rule: Rule): string {
  switch (rule) {
    case "attack":
      return text.attackTables[rules.attack];
    case "spins":
      return text.spins[rules.spins];
    case "srs_plus":
    case "hold":
    case "colour":
      return rules[rule] ? text.on : text.off;
    case "gravity":
      return text.gravity[game](rules.gravity);
    case "rise_from_s":
      return formatTime(rules.rise_from_s * 1000);
    case "gravity_rise_s":
      return rules[rule] > 0 ? text.seconds(String(rules[rule])) : text.never;
    case "garbage_delay_ms":
      return text.seconds(formatDecimal(rules[rule] / 1000, 1));
    case "attack_rise_percent":
    case "garbage_percent":
    case "messiness_percent":
      return formatPercent(rules[rule] / 100);
    default:
      return String(rules[rule]);
  }
}

/** The nearest preset and what differs from it, such as `rules=gentle&previews=2`. */
export function queryOf(game: SoloGame, rules: MatchRules): string {
  const queries = PRESETS[game].map(([name, preset]) => [
    [PRESET_PARAMETER, name],
    ...differences(game, rules, preset).map((rule) => [rule, String(rules[rule])]),
  ]);
  return String(new URLSearchParams(queries.toSorted((a, b) => a.length - b.length)[0]));
}

/** Reads what `queryOf` wrote. If a value cannot be used, it gives Standard and names the value. */
export function parseRules(game: SoloGame, query: string): { rules: MatchRules; refused?: string } {
  const values = new URLSearchParams(query.toLowerCase());
  const refuse = (refused: string) => ({ rules: standardRules(game), refused });
  const name = values.get(PRESET_PARAMETER) || "standard";
  let rules = PRESETS[game].find(([preset]) => preset === name)?.[1];
  if (!rules) return refuse(PRESET_PARAMETER);
  for (const rule of Object.keys(text.labels) as Rule[]) {
    const written = values.get(rule);
    if (written === null) continue;
    const value = parseValue(game, rule, written);
    if (value === undefined) return refuse(rule);
    rules = { ...rules, [rule]: value };
  }
  return { rules };
}

function parseValue(
  game: SoloGame,
  rule: Rule,
  written: string,
): MatchRules[Rule] | string | undefined {
  const [range, words] = [RULE_RANGES[game][rule], WORDS[rule]];
  if (!range) return undefined;
  if (words) return words.find((word) => String(word) === written);
  const number = /^\d+$/.test(written) ? Number(written) : Number.NaN;
  return number >= range[0] && number <= range[1] ? number : undefined;
}
