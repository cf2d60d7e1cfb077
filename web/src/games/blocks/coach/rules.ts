import init from "#generated/coach/rules";
import url from "#generated/coach/rules_bg.wasm?url";
import { moduleLoader } from "#lib/wasm/load";

export {
  clearHeights,
  DrillBoard,
  editsToDeal,
  firstShapeOf,
  MatchBoards,
  Moments,
  piecesOfPattern,
} from "#generated/coach/rules";

export const loadRules = moduleLoader(init, url);
