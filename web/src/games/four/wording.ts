import type { BoardView, Side } from "#generated/types/four";
import type { Verdict } from "#generated/types/solver";
import { fourText } from "#lib/text/four";
import type { Forecast } from "#lib/text/fourStudy";
import { otherSide } from "./sides";

/** Whose turn it is or who has won, where the players have no names. */
export function statusOf({ outcome, turn }: BoardView): string {
  if (outcome === "draw") return fourText.draw;
  const { colours } = fourText;
  return outcome ? fourText.wins(colours[outcome]) : fourText.toMove(colours[turn]);
}

/** Who wins with perfect play, from the solver's verdict on `side`. */
export function forecastOf(verdict: Verdict, side: Side): Forecast {
  if (verdict.result === "draw") return null;
  return { winner: verdict.result === "win" ? side : otherSide(side), moves: verdict.moves };
}
