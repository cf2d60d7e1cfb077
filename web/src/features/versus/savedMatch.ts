// An unfinished match against the computer, kept in the browser.

import * as v from "valibot";
import { VERSUS } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { bySoloGame } from "#lib/site/games";
import { storedForPlayer } from "#lib/storage/playerData";
import { flag, THIS_PAGE } from "#lib/storage/stored";

const savedMatch = v.object({
  levels: v.pipe(v.array(v.number()), v.nonEmpty()),
  firstTo: v.number(),
  /** As in a link. */
  rules: v.optional(v.string(), ""),
  handicap: v.optional(v.number(), VERSUS.noHandicap),
  /** The referee's snapshot, in Base64. */
  snapshot: v.string(),
});
export type SavedMatch = v.InferOutput<typeof savedMatch>;

export const SAVED_MATCHES = bySoloGame((game) =>
  storedForPlayer(`${game}-match`, {
    match: v.fallback(v.nullable(savedMatch), null),
    /** It was left for the menu, which is then where the page opens. */
    isSetAside: flag(false),
    /** The page that has it open. A second tab takes it over. */
    page: v.fallback(v.string(), ""),
  }),
);

/** Stores the match in play, or with `null` forgets it, unless another tab has taken it over. */
export function saveMatch(game: SoloGame, match: SavedMatch | null): void {
  SAVED_MATCHES[game].update(({ page }) =>
    page === THIS_PAGE ? { match, isSetAside: false } : undefined,
  );
}
