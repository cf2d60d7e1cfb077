// The arcade's pages that can show either falling game.

import type { VNode } from "preact";
import type { SoloGame } from "#generated/types/replay";
import { Doorway } from "#shared/online/Doorway";
import { BLOCKS_KIT } from "../blocks/versus/kit";
import { useQueueNotice } from "../lobby/QueueNotice";
import { SAND_KIT } from "../sand/versus/kit";
import { ComputerPage } from "./ComputerPage";
import type { Kit } from "./kit";
import { MatchReplayPage } from "./MatchReplayPage";
import { MatchRoom } from "./online/MatchRoom";

const KITS: Readonly<Record<SoloGame, Kit>> = { blocks: BLOCKS_KIT, sand: SAND_KIT };

export function Computer({ game }: { game: SoloGame }): VNode {
  return <ComputerPage key={game} kit={KITS[game]} footer={useQueueNotice(game)} />;
}

export function Room({ id }: { id: string }): VNode {
  return (
    <Doorway code={id} lobby="blocks">
      {(game) => "game" in game && <MatchRoom key={game.id} kit={KITS[game.game]} first={game} />}
    </Doorway>
  );
}

export function Replay({ id }: { id?: string }): VNode {
  return <MatchReplayPage kits={Object.values(KITS)} id={id} />;
}
