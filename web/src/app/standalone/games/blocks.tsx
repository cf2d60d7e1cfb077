import { BlocksPage } from "#games/blocks/BlocksPage";
import { loadRules } from "#games/blocks/rules";
import { BLOCKS_ADAPTER } from "#games/blocks/versus/adapter";
import { mountFallingGame } from "../falling";

mountFallingGame(loadRules, BlocksPage, BLOCKS_ADAPTER);
