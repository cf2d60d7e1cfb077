// The pages of Four in a Row that use the solver: the computer, analysis, reviews and puzzles.

import type { Side } from "#generated/types/four";
import type { Grade, Level, Mistake, Verdict } from "#generated/types/solver";
import { fourText } from "./four";
import { count, plural, translated } from "./grammar";

const { colours } = fourText;

/** Who wins in how many moves, or null for a draw. */
export type Forecast = { readonly winner: Side; readonly moves: number } | null;

const forecast = (it: Forecast) => (it ? `${colours[it.winner]} wins in ${it.moves}` : "a draw");
const leadsTo = (it: Verdict) => (it.result === "draw" ? "draws" : fourText.verdict(it));

export const studyText = translated("studyText", {
  noAnswer: "No answer from the solver",
  fetching: "Fetching the game…",
  perfectPlay: (it: Forecast) => `With perfect play: ${forecast(it)}`,
  analyse: "Analyse",

  /** Why a position cannot be read. Like the rules' own errors, each is a clause. */
  faults: {
    mustBeginWithOne: "numbered moves must begin with “1.”",
    wrongNumber: (found: string, expected: number) =>
      `the move number “${found}.” is where “${expected}.” should be`,
    wrongCount: (number: string, moves: number) =>
      plural(moves, {
        one: `“${number}.” should have one move`,
        other: `“${number}.” should have two moves`,
      }),
    cannotFetch: "that link holds no moves, and this file cannot fetch a game",
    unknownGame: "that link holds no moves, and is no game of this arcade",
    otherGame: "that link is to a match of another game",
    unfinished: "that game has not finished yet",
  },

  computer: {
    title: "Play the computer",
    intro: (side: Side) => `You are ${colours[side]}, against the computer.`,
    you: "You",
    computer: "Computer",
    seatNotes: { first: "Moving first", second: "Moving second" } satisfies Record<Side, string>,
    youWin: "You win",
    computerWins: "The computer wins",
    thinking: "Thinking…",
    hints: "Hints",
    earlierGame: "Back to your earlier game",
    whoMovesFirst: "Who moves first",
    sides: { first: "You first", second: "Computer first" } satisfies Record<Side, string>,
    levels: {
      beginner: { name: "Beginner", caption: "Beginner: Often misses a three" },
      casual: { name: "Casual", caption: "Casual: Blocks, but walks into traps" },
      club: { name: "Club", caption: "Club: Sees simple traps" },
      strong: { name: "Strong", caption: "Strong: Looks six moves ahead" },
      master: { name: "Master", caption: "Master: Looks ten moves ahead" },
      perfect: { name: "Perfect", caption: "Perfect: Never makes a mistake" },
    } satisfies Record<Level, object>,
    badLink: (fault: string) => `That link cannot be played from: ${fault}.`,
    linkHasNoMoves: "That link cannot be played from: it holds no moves.",
    linkIsOver: "That link cannot be played from: its game is over.",
  },

  analysis: {
    title: "Analysis",
    solving: "Solving…",
    moves: "Moves",
    placeholder: "Type moves, such as 4453, or paste a link",
    playFromHere: "Play from here",
    link: "Link to this position",
  },

  review: {
    nothingToReview: "No game to review",
    noMoves: "This link has no moves.",
    openAnalysis: "Open the analysis board",
    solving: "Solving every move…",
    hastened: (move: number) => `Move ${move} hastened the end`,
    decisiveMistake: (move: number) => `Move ${move} threw it away`,
    mistake: (move: number) => `Move ${move} was a mistake`,
    explanation: ({ side, played, played_verdict, better, better_verdict }: Mistake) =>
      `${colours[side]} played column ${played}, which ${leadsTo(played_verdict)}.\nColumn ${better} ${leadsTo(better_verdict)}.`,
    noMistakes: "Neither side let a win or a draw go.",
    beforeMove: (move: number) => `Before move ${move}`,
    tryFromHere: "Try from here",
    graph: "Who was winning",
    winning: (side: Side) => `${colours[side]} winning`,
    move: (move: number) => `Move ${move}`,
    forecastAt: (move: number, it: Forecast) => `Move ${move}: ${forecast(it)}`,
  },

  puzzles: {
    title: "Puzzles",
    kinds: {
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      fiendish: "Fiendish",
      daily: "Daily",
    } satisfies Record<Grade | "daily", string>,
    dailySolved: "Daily, solved",
    daily: "Daily puzzle",
    dailyOfGrade: (grade: string) => `Daily puzzle: ${grade}`,
    numbered: (grade: string, number: number) => `${grade} puzzle ${number}`,
    finding: "Finding a puzzle…",
    goal: (winner: Side, moves: number) => `${colours[winner]} wins in ${moves}`,
    findIt: "Only one move wins. Find it.",
    keepGoing: "Right. Keep going.",
    hint: (column: number) => `Play column ${column}.`,
    wrong: (column: number) => `Column ${column} is not it.`,
    wrongBecause: (column: number, verdict: Verdict) =>
      ({
        win: `Column ${column} ${leadsTo(verdict)}, but there is a quicker way. Try again.`,
        draw: `Column ${column} only draws. Try again.`,
        loss: `Column ${column} ${leadsTo(verdict)}. Try again.`,
      })[verdict.result],
    solved: "Solved",
    solvedToday: "You have solved this one today.",
    withHelp: "With a little help.",
    withoutHelp: "Every move found.",
    streak: (days: number) =>
      plural(days, {
        one: `${days} day in a row. There is a new one tomorrow.`,
        other: `${count(days)} days in a row. There is a new one tomorrow.`,
      }),
    showMove: "Show the move",
    skip: "Skip",
    next: "Next puzzle",
  },
});
