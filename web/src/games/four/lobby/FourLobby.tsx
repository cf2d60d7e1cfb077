import type { VNode } from "preact";
import type { LobbyConfig } from "#features/lobby/config";
import { LobbyPage } from "#features/lobby/LobbyPage";
import { fourText } from "#lib/text/four";
import { FourPlayLinks } from "../study/PlayLinks";
import { CreateDialog } from "./CreateDialog";
import { Guide } from "./Guide";

const LOBBY_CONFIG: LobbyConfig = {
  game: "four",
  quickPlay: fourText.lobby.quickPlay,
  CreateDialog,
  links: <FourPlayLinks />,
  guide: <Guide />,
};

export function FourLobby(): VNode {
  return <LobbyPage config={LOBBY_CONFIG} />;
}
