import type { BoardView, Ending, Side } from "#generated/types/four";
import type { GameSummary } from "#generated/types/protocol";
import type { Verdict } from "#generated/types/solver";
import { mention } from "#lib/names/names";
import { fourText } from "#lib/text/four";
import type { Forecast } from "#lib/text/fourStudy";
import { hasBothPlayers, otherSide } from "./sides";

/** A name to put in a sentence. */
export function nameOf(game: GameSummary, side: Side): string {
  return mention(game.players[side]) || "Empty seat";
}

/** How a finished game came out, for the player on `mySide` or for an onlooker. */
export function resultOf(game: GameSummary, mySide: Side | undefined): string {
  if (!hasBothPlayers(game)) return "Room closed";
  if (game.result === null) return game.ending === "expired" ? "Expired" : "Called off";
  if (game.result === "draw") return game.ending === "full_board" ? "A tie" : "A draw";
  if (!mySide) return `${nameOf(game, game.result)} wins`;
  return game.result === mySide ? "You win" : "You lose";
}

export function reasonOf(game: GameSummary): string {
  const { ending, result } = game;
  const loser = result && result !== "draw" ? nameOf(game, otherSide(result)) : "";
  const reasons: Record<Ending, string> = {
    four_in_a_row: "Four in a row",
    full_board: "The board is full",
    agreed_draw: "Both players agreed",
    forfeit: `${loser} forfeited`,
    out_of_time: `${loser} ran out of time`,
    abandoned: `${loser} left the game`,
    aborted: hasBothPlayers(game) ? "It ended before the second move" : "Its host closed it",
    expired: "Nobody came back to it",
  };
  return ending ? reasons[ending] : "";
}

/** Whose turn it is or who has won, where the players have no names. */
export function statusOf({ outcome, turn }: BoardView): string {
  if (outcome === "draw") return fourText.tie;
  const { colours } = fourText;
  return outcome ? fourText.wins(colours[outcome]) : fourText.toMove(colours[turn]);
}

/** Who wins with perfect play, from the solver's verdict on `side`. */
export function forecastOf(verdict: Verdict, side: Side): Forecast {
  if (verdict.result === "draw") return null;
  return { winner: verdict.result === "win" ? side : otherSide(side), moves: verdict.moves };
}
