import { createContext, type VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";

export interface PreviewProps {
  readonly game: OnlineGame;
  readonly id: string;
}

/** What draws a game's live board. The app provides it, since only it knows every game. */
export const PreviewDrawer = createContext<(props: PreviewProps) => VNode | null>(() => null);
