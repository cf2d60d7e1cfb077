import type { VNode } from "preact";
import type { SoloGame } from "#generated/types/replay";
import type { MatchRules } from "#generated/types/versus";
import { rulesText as text } from "#lib/text/matchRules";
import "./match-rules.css";
import { differences, presetOf, showRule } from "./rules";

/** What a match's rules are, by what differs from Standard. */
export function RuleList({ game, rules }: { game: SoloGame; rules: MatchRules }): VNode {
  const [preset, changed] = [presetOf(game, rules), differences(game, rules)];
  return (
    <>
      {preset && <p class="muted">{text.about[preset]}</p>}
      {changed.length > 0 && (
        <ul class="rule-list" aria-label={text.differences}>
          {changed.map((rule) => (
            <li key={rule}>
              {text.labels[rule]} <b>{showRule(game, rules, rule)}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
