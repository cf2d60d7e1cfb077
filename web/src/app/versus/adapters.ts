import type { GameAdapter } from "#features/versus/adapter";
import { BLOCKS_ADAPTER } from "#games/blocks/versus/adapter";
import { SAND_ADAPTER } from "#games/sand/versus/adapter";
import type { SoloGame } from "#generated/types/replay";

export const ADAPTERS: Readonly<Record<SoloGame, GameAdapter>> = {
  blocks: BLOCKS_ADAPTER,
  sand: SAND_ADAPTER,
};
