import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PRESETS, RULE_RANGES } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import type { MatchRules } from "#generated/types/versus";
import { lobbyPath } from "#lib/site/paths";
import { isStandalone } from "#lib/site/site";
import { rulesText as text } from "#lib/text/matchRules";
import { Choice, Slider, Toggle } from "#lib/ui/fields";
import { ShareField } from "#lib/ui/ShareField";
import "./match-rules.css";
import { presetOf, queryOf, type Rule, rulesOf, showRule } from "./rules";

const STEPS: Partial<Record<Rule, number>> = {
  rise_from_s: 10,
  gravity_rise_s: 5,
  attack_rise_percent: 10,
  garbage_percent: 10,
  garbage_delay_ms: 100,
  messiness_percent: 5,
};

interface RulesFieldProps {
  readonly game: SoloGame;
  readonly value: MatchRules;
  readonly onChange: (rules: MatchRules) => void;
}

/** The presets, with every rule a step behind them. */
export function RulesField(props: RulesFieldProps): VNode {
  const { game, value, onChange } = props;
  const preset = presetOf(game, value);
  const [startsOpen] = useState(!preset);
  const presets = new Map<string, MatchRules>(PRESETS[game]);
  return (
    <div class="stack rules-field">
      <Choice<string>
        captioned
        label={text.rules}
        options={PRESETS[game].map(([name]) => [name, text.presets[name]])}
        value={preset ?? ""}
        onChange={(name) => onChange(presets.get(name) ?? value)}
      />
      <p class="muted">{preset ? text.about[preset] : text.aboutCustom}</p>
      <details open={startsOpen}>
        <summary>{text.customise}</summary>
        <div class="stack">
          <div class="custom-rules">
            {rulesOf(game).map((rule) => (
              <RuleField key={rule} {...props} rule={rule} />
            ))}
          </div>
          {!isStandalone && <RulesLink game={game} rules={value} />}
        </div>
      </details>
    </div>
  );
}

/** Its opener is offered a room with these rules. */
export function RulesLink({ game, rules }: { game: SoloGame; rules: MatchRules }): VNode {
  return <ShareField label={text.link} path={`${lobbyPath(game)}?${queryOf(game, rules)}`} />;
}

function RuleField({
  game,
  value: rules,
  onChange,
  rule,
}: RulesFieldProps & { rule: Rule }): VNode {
  const [label, hint, value] = [text.labels[rule], text.hints[rule], rules[rule]];
  const changed = (to: unknown): MatchRules => ({ ...rules, [rule]: to });
  const change = (to: unknown): void => onChange(changed(to));
  if (typeof value === "boolean") return <Toggle {...{ label, value }} onChange={change} />;
  if (typeof value === "string") {
    const options = Object.entries(rule === "spins" ? text.spins : text.attackTables);
    return <Choice<string> captioned {...{ label, options, value }} onChange={change} />;
  }
  const [min, max] = RULE_RANGES[game][rule] ?? [value, value];
  return (
    <Slider
      {...{ label, hint, min, max, value }}
      step={STEPS[rule]}
      show={(number) => showRule(game, changed(number), rule)}
      onChange={change}
    />
  );
}
