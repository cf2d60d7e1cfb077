import { useMemo } from "preact/hooks";
import { ApiError } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { findGame } from "#lib/listings/codes";
import { isStandalone } from "#lib/site/site";
import { studyText } from "#lib/text/fourStudy";
import { readPosition } from "../notation";
import { faultIn, playablePart } from "../rules";

export interface Position {
  /** As many as can be played. */
  readonly moves: string;
  /** What is wrong with the rest, or with the link. */
  readonly fault?: string;
  readonly isLoading: boolean;
}

async function movesOfGame(link: string): Promise<string> {
  const { faults } = studyText;
  if (isStandalone) throw new Error(faults.cannotFetch);
  const game = await findGame(link).catch((error: unknown) => {
    const isUnknown = error instanceof ApiError && error.code === "not_found";
    throw isUnknown ? new Error(faults.unknownGame) : error;
  });
  if (!("moves" in game)) throw new Error(faults.otherGame);
  // The solver would be giving hints to someone in a live game.
  if (game.status !== "finished") throw new Error(faults.unfinished);
  return game.moves;
}

/** The position that some text stands for. The moves of a game's link are fetched. */
export function usePosition(text: string): Position {
  const { moves: written, fault, link } = useMemo(() => readPosition(text), [text]);
  const game = useLoaded(link ?? "", async () => link && movesOfGame(link));
  const moves = link ? (game.value ?? "") : written;
  return {
    moves: playablePart(moves),
    fault: faultIn(moves) ?? fault ?? game.problem,
    isLoading: link !== undefined && game.value === undefined && game.problem === undefined,
  };
}
