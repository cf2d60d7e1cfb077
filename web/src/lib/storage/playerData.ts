// What the browser keeps for one player, and not for whoever is at the device.

import type * as v from "valibot";
import { SOLO_GAMES } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { SLOT } from "./owner";
import { removeStored, type Scope, type StoredEntries, stored } from "./stored";

// Listed here, so that all can be removed from a page that has loaded none of them.
const NAMES = [
  "bests",
  "chat",
  "drills",
  "four-computer",
  "four-local",
  "four-moves",
  "four-puzzles",
  "ghost",
  "lessons",
  "mutes",
  "queue",
  "recent-match",
] as const;
const NAMES_BY_GAME = ["games", "match", "seeds"] as const;

type Name = (typeof NAMES)[number] | `${SoloGame}-${(typeof NAMES_BY_GAME)[number]}`;

/** Slot 0 has the plain names, so that the first player inherits what was stored before slots. */
function inSlot(name: string): string {
  return SLOT === 0 ? name : `${name}.${SLOT}`;
}

/** As `stored`, for the page's owner alone. */
export function storedForPlayer<Entries extends v.ObjectEntries>(
  name: Name,
  entries: Entries,
  scope?: Scope,
): StoredEntries<Entries> {
  return stored(inSlot(name), entries, scope);
}

/** Removes all that is stored for the page's owner. The device's settings stay. */
export function removePlayerData(): void {
  const byGame = SOLO_GAMES.flatMap((game) => NAMES_BY_GAME.map((name) => `${game}-${name}`));
  for (const name of [...NAMES, ...byGame].map(inSlot)) {
    removeStored(name, "browser");
    removeStored(name, "tab");
  }
}
