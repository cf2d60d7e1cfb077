import type { Mode as AnyMode, View } from "#generated/types/blocks";
import { BLOCKS } from "#generated/types/constants";
import { blocksText } from "#lib/text/blocks";
import { formatCount, formatDecimal, formatPercent, formatTime } from "#lib/text/format";
import { playText } from "#lib/text/play";
import type { Figure } from "#lib/ui/Stats";

/** The modes that are played alone. */
export type Mode = Exclude<AnyMode, "versus" | "duel">;

type FigureOf = (view: View) => Figure;

const score: FigureOf = ({ tally }) => [playText.score, formatCount(tally.score)];
const lines: FigureOf = ({ tally }) => [blocksText.lines, tally.lines];
const level: FigureOf = (view) => [playText.level, view.level];
const pieces: FigureOf = ({ tally }) => [playText.pieces, tally.pieces];
const faults: FigureOf = ({ tally }) => [blocksText.faults, tally.faults];
const finesse: FigureOf = ({ tally }) => [
  blocksText.finesseRate,
  formatPercent(1 - tally.faults / Math.max(tally.pieces, 1)),
];
const quads: FigureOf = ({ tally }) => [blocksText.quads, tally.quads];
const spins: FigureOf = ({ tally }) => [blocksText.spins, tally.spins];
const time: FigureOf = (view) => [playText.time, formatTime(view.elapsed_ms)];
const raceTime: FigureOf = (view) => [playText.time, formatTime(view.elapsed_ms, 3)];
const timeLeft: FigureOf = (view) => [playText.time, formatTime((view.time_left_ms ?? 0) + 999)];
const rowsLeft: FigureOf = (view) => [blocksText.toGo, view.rows_left ?? 0];
const pace: FigureOf = ({ tally, elapsed_ms }) => [
  playText.piecesPerSecond,
  formatDecimal((tally.pieces * 1000) / Math.max(elapsed_ms, 1000), 2),
];

interface ModeFigures {
  /** The figure that the mode is played for. */
  readonly main: FigureOf;
  readonly live: readonly FigureOf[];
  readonly summary: readonly FigureOf[];
}

const RACE = {
  main: raceTime,
  live: [rowsLeft, pace, faults],
  summary: [lines, pieces, pace, finesse, quads, score],
};

export const MODES: Readonly<Record<Mode, ModeFigures>> = {
  marathon: {
    main: score,
    live: [level, lines, time],
    summary: [lines, level, time, quads, spins, pace],
  },
  sprint: RACE,
  sprint20: RACE,
  sprint100: RACE,
  ultra: {
    main: score,
    live: [timeLeft, lines, pace],
    summary: [lines, pieces, pace, finesse, quads, spins],
  },
  dig: RACE,
  dig100: RACE,
  practice: {
    main: score,
    live: [lines, pieces, faults],
    summary: [lines, pieces, finesse],
  },
  retro: {
    main: score,
    live: [score, lines],
    summary: [],
  },
};

export const VARIANT_OF: Readonly<Partial<Record<Mode, Mode>>> = {
  sprint20: "sprint",
  sprint100: "sprint",
  dig100: "dig",
};

/** The lengths that a mode comes in, if it has several. */
export const LENGTHS: Readonly<Partial<Record<Mode, readonly (readonly [Mode, string])[]>>> = {
  sprint: (["sprint20", "sprint", "sprint100"] as const).map((mode) => [
    mode,
    blocksText.lineCount(BLOCKS.raceRows[mode]),
  ]),
  dig: (["dig", "dig100"] as const).map((mode) => [
    mode,
    blocksText.rowCount(BLOCKS.raceRows[mode]),
  ]),
};
