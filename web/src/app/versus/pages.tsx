// The arcade's pages that can show either falling game.

import type { VNode } from "preact";
import { useQueueNotice } from "#features/lobby/QueueNotice";
import { RoomLoader } from "#features/room/RoomLoader";
import { ComputerPage } from "#features/versus/ComputerPage";
import { MatchReplayPage } from "#features/versus/MatchReplayPage";
import type { SoloGame } from "#generated/types/replay";
import { ADAPTERS } from "./adapters";
import { MatchRoom } from "./MatchRoom";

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
