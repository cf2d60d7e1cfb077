import { BlocksPage } from "#games/blocks/BlocksPage";
import { loadRules as loadCoach } from "#games/blocks/coach/rules";
import { DrillsPage } from "#games/blocks/drills/DrillsPage";
import { ReviewPage } from "#games/blocks/review/ReviewPage";
import { loadRules } from "#games/blocks/rules";
import { BLOCKS_ADAPTER } from "#games/blocks/versus/adapter";
import { mountFallingGame } from "../falling";

const load = (): Promise<unknown> => Promise.all([loadRules(), loadCoach()]);
mountFallingGame(load, BlocksPage, BLOCKS_ADAPTER, { review: ReviewPage, drills: DrillsPage });
