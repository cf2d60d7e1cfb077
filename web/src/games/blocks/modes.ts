import type { ModeInfo } from "#features/solo/StartPanel";
import type { Mode as AnyMode, Ending, View } from "#generated/types/blocks";
import { formatCount, formatTime } from "#lib/text/format";
import type { Figure } from "#lib/ui/Stats";

/** The modes that are played alone. */
export type Mode = Exclude<AnyMode, "versus" | "duel">;

type Reading = (view: View) => Figure;

const score: Reading = ({ tally }) => ["Score", formatCount(tally.score)];
const lines: Reading = ({ tally }) => ["Lines", tally.lines];
const level: Reading = (view) => ["Level", view.level];
const pieces: Reading = ({ tally }) => ["Pieces", tally.pieces];
const faults: Reading = ({ tally }) => ["Faults", tally.faults];
const quads: Reading = ({ tally }) => ["Quads", tally.quads];
const spins: Reading = ({ tally }) => ["T-spins", tally.spins];
const time: Reading = (view) => ["Time", formatTime(view.elapsed_ms)];
const raceTime: Reading = (view) => ["Time", formatTime(view.elapsed_ms, 3)];
const timeLeft: Reading = (view) => ["Time", formatTime((view.time_left_ms ?? 0) + 999)];
const rowsLeft: Reading = (view) => ["To go", view.rows_left ?? 0];
const pace: Reading = ({ tally, elapsed_ms }) => [
  "PPS",
  ((tally.pieces * 1000) / Math.max(elapsed_ms, 1000)).toFixed(2),
];

interface BlocksMode extends ModeInfo {
  /** The figure that the mode is played for. */
  readonly main: Reading;
  readonly live: readonly Reading[];
  readonly summary: readonly Reading[];
}

const RACE = {
  main: raceTime,
  live: [rowsLeft, pace, faults],
  summary: [lines, pieces, pace, faults, quads, score],
};

export const MODES: Readonly<Record<Mode, BlocksMode>> = {
  marathon: {
    name: "Marathon",
    blurb: "Endless, and faster every ten lines.",
    main: score,
    live: [level, lines, time],
    summary: [lines, level, time, quads, spins, pace],
  },
  sprint: { name: "Sprint", blurb: "Clear 40 lines as fast as you can.", ...RACE },
  ultra: {
    name: "Ultra",
    blurb: "Score all that you can in two minutes.",
    main: score,
    live: [timeLeft, lines, pace],
    summary: [lines, pieces, pace, faults, quads, spins],
  },
  dig: { name: "Dig", blurb: "Dig through ten rows of garbage against the clock.", ...RACE },
  practice: {
    name: "Practice",
    blurb: "No gravity. Undo freely, learn the fewest keys, and ask for hints.",
    main: score,
    live: [lines, pieces, faults],
    summary: [lines, pieces, faults],
  },
  retro: {
    name: "Retro",
    blurb: "Graph paper and the plainest rules: no ghost, no hold, no mercy.",
    main: score,
    live: [score, lines],
    summary: [],
  },
};

export const ENDINGS: Readonly<Record<Ending, string>> = {
  block_out: "Game over",
  lock_out: "Game over",
  top_out: "Game over",
  finished: "Finished",
  time_up: "Time's up",
};
