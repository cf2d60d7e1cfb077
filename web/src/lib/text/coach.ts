// Block Fall's coach: reviews, statistics, the lab and drills.

import type { Aim, Miss, OpenerName, PieceGrade, Reason } from "#generated/types/coach";
import { count, plural, translated } from "./grammar";

const pieces = (number: number): string =>
  plural(number, { one: `${number} piece`, other: `${number} pieces` });

export const reviewText = translated("reviewText", {
  title: "Review",
  didNotOpen: "That review did not open",
  noGame: "Choose Review after a game of Block Fall, or under its replay.",
  player: "Player",
  round: "Round",
  roundNumber: (round: number) => `Round ${round}`,
  piece: (number: number, total: number) => `Piece ${count(number)} of ${count(total)}`,
  thinking: "Thinking…",
  timeline: "Timeline",
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  placed: "Where the piece went",
  better: "A better placement, and what follows it",
  grades: {
    best: "Best",
    good: "Good",
    inaccuracy: "Inaccuracy",
    mistake: "Mistake",
    blunder: "Blunder",
  } satisfies Record<PieceGrade, string>,
  marks: { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" } satisfies Record<
    PieceGrade,
    string
  >,
  praise: {
    best: "The coach found nothing better.",
    good: "Sound, and close to the best.",
  },
  reasons: {
    missed_perfect_clear: "Missed a perfect clear.",
    missed_spin: "Missed a T-spin.",
    missed_quad: "Missed a quad.",
    covered_well: "Covered the well.",
    made_hole: "Made a hole.",
    buried_hole: "Piled more on top of a hole.",
    missed_setup: "Missed the chance to set up a T-spin.",
    missed_clear: "Missed a clear that would have helped.",
    broke_back_to_back: "Broke the back-to-back for a small clear.",
    slow_placement: "Took a slow way under an overhang.",
    too_high: "Built higher when it was time to come down.",
    made_shaft: "Left another gap that only an I can fill.",
    rough_surface: "Left the surface rough.",
    wasted_piece: "Spent a piece that was worth keeping.",
    poor_fit: "Left no good place for the coming pieces.",
    finesse: "Took more keys than it needed.",
  } satisfies Record<Reason, string>,
  instead: (piece: string, isOther: boolean) =>
    isOther
      ? `Better to use hold, and play the ${piece} in the dashed outline.`
      : "The dashed outline is better.",
  pressed: "Pressed",
  shorter: "Shorter",

  tryFromHere: "Try from here",
  yourTurn: "Your turn",
  howToTry: "Place the piece, or the held one. There is no gravity, so take your time.",
  tryAgainst: (grade: string) => `Your new try · In the game: ${grade}`,

  summary: "What to work on",
  soundShare: (share: string) => `${share} good or best`,
  habitsLabel: "The habits that cost most",
  noHabits: "Nothing at all. That was a clean game.",
  noPieces: "No piece was placed in this game.",
  times: (number: number) => plural(number, { one: "once", other: `${count(number)} times` }),
  showWorst: "Show the costliest",
  drill: (habit: string) => `Drill for this: ${habit}`,
  habits: {
    missed_perfect_clear: [
      "Missing perfect clears",
      "When the stack is low, count the empty cells.",
    ],
    missed_spin: ["Missing T-spins", "With a T in hand, look for a slot first."],
    missed_quad: ["Missing quads", "Keep an I for the well."],
    covered_well: ["Covering the well", "Keep its column clear, even if the rest gets rough."],
    made_hole: ["Making holes", "If a piece fits nowhere, hold it."],
    buried_hole: ["Burying holes", "Stack away from the next hole to be opened."],
    missed_setup: ["Missing T-spin setups", "When a T is coming, build its slot."],
    missed_clear: ["Passing up clears", "Take the clear that opens the stack."],
    broke_back_to_back: ["Breaking back-to-back", "Clear with quads and T-spins while you can."],
    slow_placement: ["Tucking pieces", "A straight drop is quicker."],
    too_high: ["Stacking too high", "Clear lines before it is urgent."],
    made_shaft: ["Leaving deep gaps", "One well is enough. Fill the others early."],
    rough_surface: ["A rough surface", "Fill the low places first."],
    wasted_piece: ["Spending Is and Ts", "Hold them for quads and T-spins."],
    poor_fit: ["Not looking ahead", "Leave a place for the next piece."],
    finesse: ["Extra keys", "Hold to reach a wall, and turn both ways."],
  } satisfies Record<Reason, [name: string, advice: string]>,
  aims: {
    attack: "Judged for score and attack: quads, T-spins and perfect clears.",
    speed: "Judged for speed: a clean stack and few keys.",
    dig: "Judged for digging: reaching each hole in few pieces.",
    survival: "Judged for survival: a low, clean stack.",
  } satisfies Record<Aim, string>,
});

export const statisticsText = translated("statisticsText", {
  piecesPerSecond: "Pieces/s",
  attackPerMinute: "Attack/min",
  versusScore: "VS score",
  keysPerPiece: "Keys/piece",
  attackPerPiece: "Attack/piece",
  clears: "Clears",
  noClears: "No clears",
  pace: "Pace",
  paceSummary: (progress: string, time: string) =>
    `Progress over time, reaching ${progress} at ${time}`,
  splits: "Splits",
  rows: "Rows",
  time: "Time",
  thisGame: "This game",
  yourBest: "Your best",
  difference: "Gap",
  seconds: (seconds: string) => `${seconds} s`,
});

export const labText = translated("labText", {
  edit: "Edit",
  mirror: "Mirror",
  addGarbage: "Garbage",
  eraseAll: "Erase all",
  howToPaint: "Drag to paint. Start on a block to erase.",

  queue: "Queue",
  queueTitle: "Queue and hold",
  pattern: "Pieces or pattern",
  patternExample: "I,*p4",
  patternHelp: "TIO is those pieces. *p4 is any four different ones, and [SZ] is one of the two.",
  deal: "Deal",

  perfectClear: "Solve",
  way: (number: number, ways: number) => `Way ${number} of ${ways}`,
  oneWay: "One way to a perfect clear",
  noWay: "No perfect clear with the pieces in sight",

  odds: "Odds",
  oddsTitle: "Odds of a perfect clear",
  rows: "Rows to clear",
  height: (rows: number, needed: number) =>
    `${plural(rows, { one: "1 row", other: `${rows} rows` })}, ${pieces(needed).replace(" ", "\u00a0")}`,
  noHeight: "This field cannot be cleared exactly: it has an odd number of blocks, or is too high.",
  tooShort: (needed: number, given: number) =>
    `Those rows take ${pieces(needed)}, and the pattern has only ${given}.`,
  findOdds: "Find the odds",
  searching: "Searching",
  soFar: (solved: string, searched: string, queues: string) =>
    `${solved} solved of ${searched} so far, out of ${queues}`,
  solved: (solved: string, queues: string) => `${solved} of ${queues}, with hold`,
  example: (queue: string) => `A way with ${queue}`,
  dealQueue: (queue: string) => `Deal ${queue}`,

  export: "Export",
  gameLinkHeading: "The whole game as a fumen link",
  gameLink: "Fumen link to the whole game",
  tooHigh: "The stack is too high for a fumen link.",
});

export const drillsText = translated("drillsText", {
  skillsHeading: "Skills",
  skills: {
    finesse: { name: "Finesse", about: "The fewest keys to each place, your weak ones most." },
    spins: { name: "T-spins", about: "See the slot, build it and spin in." },
    downstack: { name: "Downstack", about: "Clear the garbage with the pieces in sight." },
    clears: { name: "Perfect clears", about: "Finish the field. Every one can be solved." },
  },
  openersHeading: "Openers",
  openers: {
    tki: { name: "TKI", about: "A T-spin double from the first bag." },
    dt_cannon: { name: "DT Cannon", about: "A T-spin double, and then a triple." },
    perfect_clear: {
      name: "PC opener",
      about: "Keep the I, and clear four rows with the second bag.",
    },
    mko: { name: "MKO", about: "A flat start, and then a T-spin double." },
    albatross: { name: "Albatross", about: "A T-spin double above the floor." },
    hachispin: { name: "Hachispin", about: "A T-spin single, and then a triple." },
  } satisfies Record<OpenerName, unknown>,
  firstBag: "Its first bag",
  solved: (number: number) => `${count(number)} solved`,
  streak: (number: number) => `${count(number)} in a row`,
  learnt: "Known by heart",

  guide: "Where the pieces go",
  goals: {
    finesse: "Fill the outline with the fewest keys.",
    spin: (clear: string, left: number) => `${clear}, with ${pieces(left)} to go.`,
    downstack: (left: number) => `Clear all the grey rows, with ${pieces(left)} to go.`,
    perfectClear: (left: number) => `Clear the whole field, with ${pieces(left)} to go.`,
  },
  help: {
    pieces: "Follow the outlines.",
    shape: "Now only its shape is drawn.",
    faint: "Its shape is fading.",
    none: "Now from memory.",
  },
  success: "Solved!",
  misses: {
    wrong_place: "That is not its place. Once more.",
    extra_presses: "The right place, with too many keys. Once more.",
    no_spin: "The T has to turn into its slot. Once more.",
    out_of_pieces: "Out of pieces. Once more.",
  } satisfies Record<Miss, string>,
  allows: (openers: string) => `This bag allows ${openers}.`,
  mirrorOf: (opener: string) => `mirrored ${opener}`,

  level: "Level",
  levelNumber: (level: string) => `Level ${level}`,
  side: "Side",
  plain: "As drawn",
  mirrored: "Mirrored",
  retry: "Retry",
  show: "Show",
  skip: "Skip",
});
