import type { Verdict } from "#generated/types/solver";
import type * as english from "../fourStudy";
import { count, plural } from "../grammar";
import { fourText } from "./four";

const { colours } = fourText;

const inMoves = (moves: number): string =>
  plural(moves, { one: `in ${moves} Zug`, other: `in ${moves} Zügen` });
const forecast = (it: english.Forecast): string =>
  it ? `${colours[it.winner]} gewinnt in ${it.moves}` : "Remis";
const leadsTo = (it: Verdict): string =>
  it.result === "draw"
    ? "führt zum Remis"
    : `${it.result === "win" ? "gewinnt" : "verliert"} ${inMoves(it.moves)}`;

export const studyText: typeof english.studyText = {
  noAnswer: "Keine Antwort von der Engine",
  fetching: "Partie wird geladen…",
  perfectPlay: (it) => `Bei perfektem Spiel: ${forecast(it)}`,
  analyse: "Erkunden",

  faults: {
    mustBeginWithOne: "nummerierte Züge müssen mit „1.“ beginnen",
    wrongNumber: (found, expected) =>
      `die Zugnummer „${found}.“ steht dort, wo „${expected}.“ hingehört`,
    wrongCount: (number, moves) =>
      plural(moves, {
        one: `„${number}.“ sollte einen Zug haben`,
        other: `„${number}.“ sollte zwei Züge haben`,
      }),
    cannotFetch: "der Link enthält keine Züge, und diese Datei kann keine Partie abrufen",
    unknownGame: "der Link enthält keine Züge und ist keine Partie dieser Arcade",
    otherGame: "der Link führt zu einem Match eines anderen Spiels",
    unfinished: "die Partie ist noch nicht zu Ende",
  },

  computer: {
    title: "Gegen den Computer",
    intro: (side) => `Du spielst ${colours[side]} gegen den Computer.`,
    you: "Du",
    computer: "Computer",
    seatNotes: { first: "Erster Zug", second: "Zweiter Zug" },
    youWin: "Gewonnen",
    computerWins: "Der Computer gewinnt",
    thinking: "Überlegt…",
    hints: "Tipps",
    earlierGame: "Zurück zur vorigen Partie",
    whoMovesFirst: "Wer beginnt",
    sides: { first: "Du zuerst", second: "Computer zuerst" },
    levels: {
      beginner: { name: "Anfänger", caption: "Anfänger: Übersieht oft Dreier" },
      casual: { name: "Hobby", caption: "Hobby: Blockt, tappt aber in Fallen" },
      club: { name: "Klub", caption: "Klub: Sieht einfache Fallen" },
      strong: { name: "Stark", caption: "Stark: Denkt sechs Züge voraus" },
      master: { name: "Meister", caption: "Meister: Denkt zehn Züge voraus" },
      perfect: { name: "Perfekt", caption: "Perfekt: Macht nie Fehler" },
    },
    badLink: (fault) => `Dieser Link ist nicht spielbar – ${fault}.`,
    linkHasNoMoves: "Dieser Link ist nicht spielbar – er enthält keine Züge.",
    linkIsOver: "Dieser Link ist nicht spielbar – die Partie ist vorbei.",
  },

  analysis: {
    title: "Analyse",
    solving: "Rechnet…",
    moves: "Züge",
    placeholder: "Züge wie 4453 eingeben oder Link einfügen",
    playFromHere: "Ab hier spielen",
    link: "Link zu dieser Stellung",
  },

  review: {
    nothingToReview: "Keine Partie zur Analyse",
    noMoves: "Dieser Link enthält keine Züge.",
    openAnalysis: "Analysebrett öffnen",
    solving: "Alle Züge werden geprüft…",
    hastened: (move) => `Zug ${move} beschleunigte das Ende`,
    decisiveMistake: (move) => `Zug ${move} hat es verspielt`,
    mistake: (move) => `Zug ${move} war ein Fehler`,
    explanation: ({ side, played, played_verdict, better, better_verdict }) =>
      `${colours[side]} spielte Spalte ${played}, das ${leadsTo(played_verdict)}.\nSpalte ${better} ${leadsTo(better_verdict)}.`,
    noMistakes: "Keine Seite hat einen Sieg oder ein Remis verschenkt.",
    beforeMove: (move) => `Vor Zug ${move}`,
    tryFromHere: "Ab hier neu versuchen",
    graph: "Wer vorn lag",
    winning: (side) => `${colours[side]} vorn`,
    move: (move) => `Zug ${move}`,
    forecastAt: (move, it) => `Zug ${move}: ${forecast(it)}`,
  },

  puzzles: {
    title: "Rätsel",
    kinds: { easy: "Leicht", medium: "Mittel", hard: "Schwer", fiendish: "Fies", daily: "Heute" },
    dailySolved: "Heute, gelöst",
    daily: "Tagesrätsel",
    dailyOfGrade: (grade) => `Tagesrätsel: ${grade}`,
    numbered: (grade, number) => `${grade}: Rätsel ${number}`,
    finding: "Rätsel wird gesucht…",
    goal: (winner, moves) => `${colours[winner]} gewinnt in ${moves}`,
    findIt: "Nur ein Zug gewinnt. Finde ihn.",
    keepGoing: "Richtig. Weiter so.",
    hint: (column) => `Spiele Spalte ${column}.`,
    wrong: (column) => `Spalte ${column} ist es nicht.`,
    wrongBecause: (column, verdict) =>
      ({
        win: `Spalte ${column} ${leadsTo(verdict)}, aber es geht schneller. Noch mal.`,
        draw: `Spalte ${column} führt nur zum Remis. Noch mal.`,
        loss: `Spalte ${column} ${leadsTo(verdict)}. Noch mal.`,
      })[verdict.result],
    solved: "Gelöst",
    solvedToday: "Das hast du heute schon gelöst.",
    withHelp: "Mit etwas Hilfe.",
    withoutHelp: "Jeden Zug gefunden.",
    streak: (days) =>
      plural(days, {
        one: `${days} Tag in Folge. Morgen gibt es ein neues.`,
        other: `${count(days)} Tage in Folge. Morgen gibt es ein neues.`,
      }),
    showMove: "Zug zeigen",
    skip: "Weiter",
    next: "Neues Rätsel",
  },
};
