// What a player can choose about a match, and what they chose last.

import type { VNode } from "preact";
import * as v from "valibot";
import { VERSUS } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import type { MatchRules } from "#generated/types/versus";
import { currentAddress, replaceAddress } from "#lib/address/history";
import { RulesField } from "#lib/matchRules/RulesField";
import { PRESET_PARAMETER, parseRules, queryOf } from "#lib/matchRules/rules";
import { bySoloGame } from "#lib/site/games";
import { flag, stored, whole } from "#lib/storage/stored";
import { formatPercent } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { rulesText } from "#lib/text/matchRules";
import { Choice, Slider, type SliderProps } from "#lib/ui/fields";
import { showToast } from "#lib/ui/Toast";

/** One worker plays them all. */
export const MOST_BOTS = 7;
const [LEAST_HANDICAP = 0, MOST_HANDICAP = 0] = VERSUS.handicaps;

export const CHOICES = bySoloGame((game) =>
  stored(`${game}-versus`, {
    public: flag(true),
    seats: v.fallback(whole(2, VERSUS.mostSeats[game]), 2),
    firstTo: v.fallback(whole(1, VERSUS.mostWins), game === "blocks" ? 2 : 1),
    level: v.fallback(whole(1, VERSUS.levels.length), 2),
    bots: v.fallback(whole(1, MOST_BOTS), 1),
    /** As in a link. */
    rules: v.fallback(v.string(), ""),
    /** The player's own, against the computer. */
    handicap: v.fallback(whole(LEAST_HANDICAP, MOST_HANDICAP), VERSUS.noHandicap),
  }),
);

export function chosenRules(game: SoloGame): MatchRules {
  return parseRules(game, CHOICES[game].value.rules).rules;
}

/** Chooses the rules that the address has, if it has any, and says whether it did. */
export function takeLinkedRules(game: SoloGame): boolean {
  const address = currentAddress();
  if (!address.searchParams.has(PRESET_PARAMETER)) return false;
  const { rules, refused } = parseRules(game, address.search);
  replaceAddress(address.pathname);
  if (refused) showToast(rulesText.badLink(refused));
  else CHOICES[game].update({ rules: queryOf(game, rules) });
  return !refused;
}

export function RulesChoice({ game }: { game: SoloGame }): VNode {
  const choose = (rules: MatchRules) => CHOICES[game].update({ rules: queryOf(game, rules) });
  return <RulesField game={game} value={chosenRules(game)} onChange={choose} />;
}

export function HandicapSlider(props: Pick<SliderProps, "label" | "value" | "onChange">): VNode {
  const show = (percent: number): string => formatPercent(percent / 100);
  return <Slider {...props} min={LEAST_HANDICAP} max={MOST_HANDICAP} step={10} show={show} />;
}

export function levelOf(number: number): { pieceMs: Record<SoloGame, number> } {
  return VERSUS.levels.find(({ level }) => level === number) ?? levelOf(1);
}

function levelName(level: number): string {
  return matchText.levelNames[level - 1] ?? String(level);
}

/** Bots of one level are numbered from the second on, as they are online. */
export function botNames(levels: readonly number[]): string[] {
  return levels.map((level, bot) => {
    const number = levels.slice(0, bot + 1).filter((other) => other === level).length;
    return matchText.botName(levelName(level), number);
  });
}

export function LevelChoice({ game }: { game: SoloGame }): VNode {
  return (
    <Choice
      label={matchText.level}
      options={VERSUS.levels.map(({ level }) => [String(level), levelName(level)])}
      value={String(CHOICES[game].value.level)}
      onChange={(level) => CHOICES[game].update({ level: Number(level) })}
    />
  );
}

export function RoundsSlider({ game }: { game: SoloGame }): VNode {
  return (
    <Slider
      label={matchText.roundsToWin}
      min={1}
      max={VERSUS.mostWins}
      {...CHOICES[game].field("firstTo")}
    />
  );
}
