import { signal } from "@preact/signals";
import type { OnlineGame } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";

export interface Challenged {
  readonly player: Player;
  readonly game?: OnlineGame;
}

/** Whom the player is about to challenge. The shell shows the dialog, so a list may change under it. */
export const challenging = signal<Challenged>();
