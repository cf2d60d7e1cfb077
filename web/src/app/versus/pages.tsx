// The arcade's pages that can show either falling game.

import type { VNode } from "preact";
import { useQueueNotice } from "#features/lobby/QueueNotice";
import { RoomLoader } from "#features/room/RoomLoader";
import type { GameAdapter } from "#features/versus/adapter";
import { ComputerPage } from "#features/versus/ComputerPage";
import { MatchReplayPage } from "#features/versus/MatchReplayPage";
import { BLOCKS_ADAPTER } from "#games/blocks/versus/adapter";
import { SAND_ADAPTER } from "#games/sand/versus/adapter";
import type { SoloGame } from "#generated/types/replay";
import { MatchRoom } from "./MatchRoom";

const ADAPTERS: Readonly<Record<SoloGame, GameAdapter>> = {
  blocks: BLOCKS_ADAPTER,
  sand: SAND_ADAPTER,
};

export function Computer({ game }: { game: SoloGame }): VNode {
  return <ComputerPage key={game} adapter={ADAPTERS[game]} footer={useQueueNotice(game)} />;
}

export function Room({ id }: { id: string }): VNode {
  return (
    <RoomLoader code={id} lobby="blocks">
      {(game) =>
        "game" in game && <MatchRoom key={game.id} adapter={ADAPTERS[game.game]} first={game} />
      }
    </RoomLoader>
  );
}

export function Replay({ id }: { id?: string }): VNode {
  return <MatchReplayPage adapters={Object.values(ADAPTERS)} id={id} />;
}
