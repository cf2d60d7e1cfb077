import * as v from "valibot";
import type { Measure } from "#generated/types/replay";
import type { GameName } from "#lib/site/games";
import { storedForPlayer } from "#lib/storage/playerData";
import { whole } from "#lib/storage/stored";
import { today } from "#lib/text/calendar";
import { formatMeasure } from "#lib/text/format";

const measure = v.object({
  unit: v.picklist(["points", "millis"]),
  value: whole(0, Number.MAX_SAFE_INTEGER),
});

const bests = storedForPlayer("bests", {
  byMode: v.fallback(v.record(v.string(), v.fallback(v.nullable(measure), null)), {}),
  /** The highest scores that were sent to be ranked on `sentDay`. */
  sent: v.fallback(v.record(v.string(), v.number()), {}),
  sentDay: v.fallback(v.number(), 0),
});

export function bestOf(game: GameName, mode: string): Measure | undefined {
  return bests.value.byMode[`${game}.${mode}`] ?? undefined;
}

export function hasAnyBest(game: GameName): boolean {
  return Object.keys(bests.value.byMode).some((key) => key.startsWith(`${game}.`));
}

/** Keeps a result if it is a personal best, and says whether it was. */
export function offerBest(game: GameName, mode: string, result: Measure): boolean {
  const key = `${game}.${mode}`;
  const beats = (best: Measure | null | undefined): boolean =>
    result.unit === "points"
      ? result.value > (best?.value ?? 0)
      : result.value < (best?.value ?? Infinity);
  if (!beats(bestOf(game, mode))) return false;
  bests.update(({ byMode }) =>
    beats(byMode[key]) ? { byMode: { ...byMode, [key]: result } } : undefined,
  );
  return true;
}

/** Notes a score that is about to be ranked, and says whether it is the highest of the day. */
export function offerBestOfToday(game: GameName, mode: string, score: number): boolean {
  const [key, sent] = [`${game}.${mode}`, bests.value.sentDay === today() ? bests.value.sent : {}];
  const isBetter = score > (sent[key] ?? 0);
  if (isBetter) bests.update({ sent: { ...sent, [key]: score }, sentDay: today() });
  return isBetter;
}

/** The personal best, ready to show. */
export function bestText(game: GameName, mode: string): string | undefined {
  const best = bestOf(game, mode);
  return best && formatMeasure(best);
}
