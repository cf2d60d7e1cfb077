// An unfinished game, kept in the browser as its replay.

import * as v from "valibot";
import type { SoloGame } from "#generated/types/replay";
import { fromBase64, toBase64 } from "../base64";
import { stored } from "../settings/stored";
import { type Engine, replayOf } from "./engine";

/** What a game counts for. A taken-over replay is practice, and does not count as a best either. */
export type Stakes = (typeof STAKES)[number];
const STAKES = ["ranked", "daily", "unranked", "practice"] as const;

const entries = {
  replay: v.fallback(v.string(), ""),
  stakes: v.fallback(v.picklist(STAKES), "unranked"),
};
const shelves = { blocks: stored("blocks-game", entries), sand: stored("sand-game", entries) };

export function shelve(game: SoloGame, engine: Engine, stakes: Stakes): void {
  const replay = replayOf(engine);
  if (replay) shelves[game].update({ replay: toBase64(replay), stakes });
}

export function clearShelf(game: SoloGame): void {
  shelves[game].update({ replay: "" });
}

/** The game on the shelf, at its start, unless there is none or it is damaged. */
export function fromShelf<Game>(
  game: SoloGame,
  open: (replay: Uint8Array) => Game,
): { engine: Game; stakes: Stakes } | undefined {
  const { replay, stakes } = shelves[game].value;
  try {
    return replay === "" ? undefined : { engine: open(fromBase64(replay)), stakes };
  } catch {
    return undefined;
  }
}
