import type { VNode } from "preact";
import { LobbyPage } from "../../lobby/LobbyPage";
import type { Venue } from "../../lobby/venue";
import { FourWays } from "../study/Ways";
import { CreateDialog } from "./CreateDialog";
import { Guide } from "./Guide";

const VENUE: Venue = {
  game: "four",
  quickPlay: "A rated game, with three minutes each and two seconds a move.",
  CreateDialog,
  ways: <FourWays />,
  guide: <Guide />,
};

export function FourLobby(): VNode {
  return <LobbyPage venue={VENUE} />;
}
