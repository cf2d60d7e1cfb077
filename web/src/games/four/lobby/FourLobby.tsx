import type { VNode } from "preact";
import type { LobbyConfig } from "#features/lobby/config";
import { LobbyPage } from "#features/lobby/LobbyPage";
import { FourPlayLinks } from "../study/PlayLinks";
import { CreateDialog } from "./CreateDialog";
import { Guide } from "./Guide";

const LOBBY_CONFIG: LobbyConfig = {
  game: "four",
  quickPlay: "A rated game, with three minutes each and two seconds a move.",
  CreateDialog,
  links: <FourPlayLinks />,
  guide: <Guide />,
};

export function FourLobby(): VNode {
  return <LobbyPage config={LOBBY_CONFIG} />;
}
