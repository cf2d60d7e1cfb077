import * as v from "valibot";
import type { Measure } from "#generated/types/replay";
import { formatMeasure } from "../format";
import type { GameName } from "../games";
import { stored, whole } from "./stored";

const measure = v.object({
  unit: v.picklist(["points", "millis"]),
  value: whole(0, Number.MAX_SAFE_INTEGER),
});

const bests = stored("bests", {
  byMode: v.fallback(v.record(v.string(), v.fallback(v.nullable(measure), null)), {}),
});

export function bestOf(game: GameName, mode: string): Measure | undefined {
  return bests.value.byMode[`${game}.${mode}`] ?? undefined;
}

/** Keeps a result if it is a personal best, and says whether it was. */
export function offerBest(game: GameName, mode: string, result: Measure): boolean {
  const best = bestOf(game, mode)?.value;
  const isBetter =
    result.unit === "points" ? result.value > (best ?? 0) : result.value < (best ?? Infinity);
  if (isBetter) bests.update({ byMode: { ...bests.value.byMode, [`${game}.${mode}`]: result } });
  return isBetter;
}

/** The personal best, ready to show. */
export function bestText(game: GameName, mode: string): string | undefined {
  const best = bestOf(game, mode);
  return best && formatMeasure(best);
}
