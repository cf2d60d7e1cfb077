// Four in a Row: its board, its lobby and its online games.

import type { Side } from "#generated/types/four";
import type { Starter } from "#generated/types/protocol";
import type { Verdict } from "#generated/types/solver";
import { plural, translated } from "./grammar";

const colours: Record<Side, string> = { first: "Pink", second: "Yellow" };

/** Rows and columns are counted from 1, and rows from the bottom. */
type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell) => `column ${column}, row ${row}`;

export const fourText = translated("fourText", {
  colours,
  draw: "A draw",
  wins: (name: string) => `${name} wins`,
  toMove: (name: string) => `${name} to move`,
  yourTurn: "Your turn",
  undo: "Undo",
  newGame: "New game",
  review: "Review",
  result: "Result",
  seriesScore: "Score in this room",

  /** What a move leads to. */
  verdict: (verdict: Verdict) =>
    verdict.result === "draw"
      ? "draw"
      : `${verdict.result === "win" ? "wins" : "loses"} in ${verdict.moves}`,
  /** Over a column, above the number of moves. */
  verdictLabels: { win: "wins in", loss: "loses in", draw: "draw" },

  stepper: {
    start: "Start",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    position: (move: number, total: number) => `Move ${move} of ${total}`,
  },

  /** For screen readers. */
  speech: {
    board: "Board",
    columns: "Columns",
    column: (column: number) => `Column ${column}`,
    row: (row: number) => `Row ${row}`,
    columnFacts: (column: number, facts: readonly string[]) =>
      `Column ${column}: ${facts.join("; ")}`,
    full: "full",
    empty: "empty",
    tokens: (sides: readonly Side[]) =>
      `from the bottom ${sides.map((side) => colours[side]).join(", ")}`,
    winningToken: (side: Side) => `${colours[side]}, winning`,
    cannotMove: "You cannot move now.",
    columnIsFull: (column: number) => `Column ${column} is full.`,
    boardIsEmpty: "The board is empty.",
    backToMove: (move: number) => `Back to move ${move}.`,
    onToMove: (move: number) => `Move ${move}.`,
    played: (side: Side, at: Cell) => `${colours[side]} played ${cell(at)}.`,
    winningLine: (cells: readonly Cell[]) => `The line is ${cells.map(cell).join("; ")}.`,
  },

  local: {
    title: "One device",
    seatNotes: { first: "Moves first", second: "Moves second" } satisfies Record<Side, string>,
    download: "Download to play offline",
  },

  lobby: {
    quickPlay: "A rated game, with three minutes each and two seconds a move.",
    clock: "Clock: minutes + seconds a move",
    noClock: "None",
    whoStarts: "Who starts",
    starters: {
      creator: "Me",
      opponent: "Opponent",
      random: "Random",
    } satisfies Record<Starter, string>,
    links: {
      computer: ["Computer", "Six levels, up to perfect"],
      puzzles: ["Puzzles", "A new one every day"],
      analysis: ["Analysis", "Every move, solved"],
      local: ["One device", "Two players take turns"],
    } satisfies Record<string, [name: string, about: string]>,
    howToPlay: "How to play",
    rules:
      "Take turns to drop a token into a column. The first to line up four, across, upright or on a slant, wins. A full board is a draw.",
    controls: "Click or tap a column, press 1 to 7, or use the arrows and Enter.",
    didYouKnow: "Did you know?",
    anotherFact: "Another",
    trivia: [
      "The game was solved in October 1988, by James D. Allen and, two weeks later, by Victor Allis.",
      "With perfect play the first player wins, but only by starting in the middle column.",
      "A perfect game lasts 41 moves, so the board is left with one empty cell.",
      "Starting beside the middle column leads to a draw. Starting any further out loses.",
      "There are 69 ways to line up four: 24 across, 21 upright and 24 on a slant.",
      "A corner cell is part of 3 possible lines. The two cells at the centre are each part of 13.",
      "The board can hold 4,531,985,219,092 different positions.",
    ],
  },

  online: {
    waiting: "Waiting for an opponent",
    emptySeat: "Empty seat",
    playsAs: (name: string, side: Side) => `${name} is ${colours[side]}.`,
    youPlayAs: (side: Side, opponent: string) => `You are ${colours[side]}, against ${opponent}.`,
    rating: "Rating",
    ratingChange: "Rating change",
    yourRating: (rating: string) => `Your rating: ${rating}`,
    online: "Online",
    hasLeft: (name: string) => `${name} has left the room.`,
    isBack: (name: string) => `${name} is back.`,
    secondsLeft: (n: number) =>
      plural(n, { one: `${n} second left.`, other: `${n} seconds left.` }),
    moveWithin: (seconds: number) => `Move within ${seconds} s, or the game is called off`,
    moveOrLose: (seconds: number) => `Move within ${seconds} s, or you lose`,
    lostIn: (seconds: number) => `With no move, the game is lost in ${seconds} s`,
    calledOffIn: (seconds: number) => `With no move, the game is called off in ${seconds} s`,

    actions: {
      offer_draw: "Offer draw",
      accept_draw: "Accept",
      decline_draw: "Decline",
      forfeit: "Forfeit",
      abort: "Abort",
      claim_win: "Claim the win",
    },
    closeRoom: "Close room",
    youOfferedDraw: "You offered a draw",
    opponentOffersDraw: "Your opponent offers a draw",
    offersDraw: (name: string) => `${name} offers a draw`,
    drawDeclined: "Your opponent declined",
    claimIn: (seconds: number) => `Opponent away. Claim the win in ${seconds} s.`,
    canClaim: "You can claim the win.",
  },
});
