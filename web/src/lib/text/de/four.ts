import type * as english from "../four";
import { plural } from "../grammar";

const colours = { first: "Pink", second: "Gelb" };

type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell): string => `Spalte ${column}, Reihe ${row}`;

export const fourText: typeof english.fourText = {
  colours,
  draw: "Remis",
  wins: (name) => `${name} gewinnt`,
  toMove: (name) => `${name} am Zug`,
  yourTurn: "Du bist dran",
  undo: "Zurück",
  newGame: "Neue Partie",
  review: "Analyse",
  result: "Ergebnis",
  seriesScore: "Stand in diesem Raum",

  verdict: (verdict) =>
    verdict.result === "draw"
      ? "remis"
      : `${verdict.result === "win" ? "gewinnt" : "verliert"} in ${verdict.moves}`,
  verdictLabels: { win: "siegt in", loss: "verl. in", draw: "remis" },

  stepper: {
    start: "Anfang",
    previous: "Voriger Zug",
    next: "Nächster Zug",
    last: "Letzter Zug",
    position: (move, total) => `Zug ${move} von ${total}`,
  },

  speech: {
    board: "Brett",
    columns: "Spalten",
    column: (column) => `Spalte ${column}`,
    row: (row) => `Reihe ${row}`,
    columnFacts: (column, facts) => `Spalte ${column}: ${facts.join("; ")}`,
    full: "voll",
    empty: "leer",
    tokens: (sides) => `von unten ${sides.map((side) => colours[side]).join(", ")}`,
    winningToken: (side) => `${colours[side]}, Siegstein`,
    cannotMove: "Du kannst gerade nicht ziehen.",
    columnIsFull: (column) => `Spalte ${column} ist voll.`,
    boardIsEmpty: "Das Brett ist leer.",
    backToMove: (move) => `Zurück zu Zug ${move}.`,
    onToMove: (move) => `Zug ${move}.`,
    played: (side, at) => `${colours[side]} spielt ${cell(at)}.`,
    winningLine: (cells) => `Die Siegsteine: ${cells.map(cell).join("; ")}.`,
  },

  local: {
    title: "Zu zweit",
    seatNotes: { first: "Zieht zuerst", second: "Zieht danach" },
    download: "Zum Offline-Spielen laden",
  },

  lobby: {
    quickPlay: "Eine gewertete Partie mit je drei Minuten plus zwei Sekunden pro Zug.",
    clock: "Uhr: Minuten + Sekunden pro Zug",
    noClock: "Ohne",
    whoStarts: "Wer beginnt",
    starters: { creator: "Ich", opponent: "Gegner", random: "Zufall" },
    links: {
      computer: ["Computer", "Sechs Stufen bis perfekt"],
      puzzles: ["Rätsel", "Jeden Tag ein neues"],
      analysis: ["Analyse", "Jeder Zug, gelöst"],
      local: ["Ein Gerät", "Zu zweit abwechselnd"],
    },
    howToPlay: "So geht’s",
    rules:
      "Werft abwechselnd einen Stein in eine Spalte. Wer zuerst vier in einer Reihe hat, waagerecht, senkrecht oder diagonal, gewinnt. Ist das Brett voll, endet die Partie remis.",
    controls: "Klicke oder tippe auf eine Spalte, drücke 1 bis 7 oder nutze Pfeiltasten und Enter.",
    didYouKnow: "Schon gewusst?",
    anotherFact: "Mehr",
    trivia: [
      "Das Spiel wurde im Oktober 1988 gelöst, von James D. Allen und zwei Wochen später von Victor Allis.",
      "Bei perfektem Spiel gewinnt, wer anfängt, aber nur mit dem ersten Stein in der mittleren Spalte.",
      "Eine perfekte Partie dauert 41 Züge. Auf dem Brett bleibt also ein Feld leer.",
      "Wer neben der mittleren Spalte beginnt, spielt remis. Wer weiter außen beginnt, verliert.",
      "Es gibt 69 mögliche Viererreihen: 24 waagerecht, 21 senkrecht und 24 diagonal.",
      "Ein Eckfeld gehört zu 3 möglichen Viererreihen, die beiden Felder im Zentrum zu je 13.",
      "Auf dem Brett sind 4.531.985.219.092 verschiedene Stellungen möglich.",
    ],
  },

  online: {
    waiting: "Warte auf Gegner",
    emptySeat: "Freier Platz",
    playsAs: (name, side) => `${name} spielt ${colours[side]}.`,
    youPlayAs: (side, opponent) => `Du spielst ${colours[side]} gegen ${opponent}.`,
    rating: "Wertung",
    ratingChange: "Wertungsänderung",
    yourRating: (rating) => `Deine Wertung: ${rating}`,
    online: "Online",
    hasLeft: (name) => `${name} hat den Raum verlassen.`,
    isBack: (name) => `${name} ist zurück.`,
    secondsLeft: (n) => plural(n, { one: `Noch ${n} Sekunde.`, other: `Noch ${n} Sekunden.` }),
    moveWithin: (seconds) => `Zieh binnen ${seconds} s, sonst wird abgebrochen`,
    moveOrLose: (seconds) => `Zieh binnen ${seconds} s, sonst verlierst du`,
    lostIn: (seconds) => `Ohne Zug ist die Partie in ${seconds} s verloren`,
    calledOffIn: (seconds) => `Ohne Zug wird die Partie in ${seconds} s abgebrochen`,

    actions: {
      offer_draw: "Remis bieten",
      accept_draw: "Annehmen",
      decline_draw: "Ablehnen",
      forfeit: "Aufgeben",
      abort: "Abbruch",
      claim_win: "Sieg einfordern",
    },
    closeRoom: "Raum schließen",
    youOfferedDraw: "Du bietest Remis an",
    opponentOffersDraw: "Dein Gegner bietet Remis an",
    offersDraw: (name) => `${name} bietet Remis an`,
    drawDeclined: "Dein Gegner hat abgelehnt",
    claimIn: (seconds) => `Gegner weg. Sieg einfordern in ${seconds} s.`,
    canClaim: "Du kannst den Sieg einfordern.",
  },
};
