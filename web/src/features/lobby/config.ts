import type { VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";

/** All that differs in the lobby from one game to another. */
export interface LobbyConfig {
  readonly game: OnlineGame;
  /** A sentence about the game that quick play gives. */
  readonly quickPlay: string;
  readonly CreateDialog: (props: { onClose: () => void }) => VNode;
  /** Takes a new room's choices out of the address, and says whether there were any. */
  readonly takeLinkedRoom?: () => boolean;
  /** The ways to play that need nobody else online. */
  readonly links: VNode;
  readonly guide: VNode;
}
