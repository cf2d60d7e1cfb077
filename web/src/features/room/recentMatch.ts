// What this tab remembers of its last online match, which decides whether it shows a rematch.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { storedForPlayer } from "#lib/storage/playerData";

export const recentMatch = storedForPlayer(
  "recent-match",
  {
    /** When the player was last in a room with a seat, in milliseconds since 1970. */
    seatedAt: v.fallback(v.number(), 0),
    /** A match that the player has left or turned down, and should not be invited to again. */
    dismissed: v.fallback(v.string(), ""),
  },
  "tab",
);

/** The player is in the middle of an online match on this page. */
export const isPlayingOnline = signal(false);
