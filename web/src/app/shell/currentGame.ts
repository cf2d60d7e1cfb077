import { signal } from "@preact/signals";
import type { OnlineGame } from "#generated/types/protocol";

/** The game whose page is shown, which the host's console lists beside the player. */
export const currentGame = signal<OnlineGame | null>(null);
