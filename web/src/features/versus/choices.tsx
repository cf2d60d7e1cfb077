// What a player can choose about a match, and what they chose last.

import type { VNode } from "preact";
import * as v from "valibot";
import { VERSUS } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { bySoloGame } from "#lib/site/games";
import { flag, stored, whole } from "#lib/storage/stored";
import { matchText } from "#lib/text/match";
import { Choice, Slider } from "#lib/ui/fields";

export const CHOICES = bySoloGame((game) =>
  stored(`${game}-versus`, {
    public: flag(true),
    seats: v.fallback(whole(2, VERSUS.mostSeats[game]), 2),
    firstTo: v.fallback(whole(1, VERSUS.mostWins), game === "blocks" ? 2 : 1),
    level: v.fallback(whole(1, VERSUS.levels.length), 2),
    bots: v.fallback(whole(1, VERSUS.mostSeats[game] - 1), 1),
  }),
);

export function levelOf(number: number): { name: string; pieceMs: Record<SoloGame, number> } {
  return VERSUS.levels.find(({ level }) => level === number) ?? levelOf(1);
}

/** Bots of one level are numbered from the second on, as they are online. */
export function botNames(levels: readonly number[]): string[] {
  return levels.map((level, bot) => {
    const number = levels.slice(0, bot + 1).filter((other) => other === level).length;
    return matchText.botName(levelOf(level).name, number);
  });
}

export function LevelChoice({ game }: { game: SoloGame }): VNode {
  return (
    <Choice
      label={matchText.level}
      options={VERSUS.levels.map(({ level, name }) => [String(level), name])}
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
