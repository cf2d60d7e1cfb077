import type * as english from "../blocks";
import { plural } from "../grammar";
import { playText } from "./play";

const rowCount = (rows: number): string =>
  plural(rows, { one: `${rows} Reihe`, other: `${rows} Reihen` });

export const blocksText: typeof english.blocksText = {
  modes: {
    marathon: "Endlos, und alle zehn Reihen schneller.",
    sprint: "Räume 40 Reihen möglichst schnell ab.",
    sprint20: "Räume 20 Reihen möglichst schnell ab.",
    sprint100: "Räume 100 Reihen möglichst schnell ab.",
    ultra: "Hol in zwei Minuten möglichst viele Punkte.",
    dig: "Grab dich auf Zeit durch zehn Reihen Müll.",
    dig100: "Grab dich durch 100 Reihen Müll, je zehn auf einmal.",
    practice: "Das Labor: ohne Schwerkraft. Nimm Züge zurück, male Felder, finde Perfect Clears.",
    retro: "Karopapier und simpelste Regeln: kein Schatten, kein Hold, keine Gnade.",
  },
  endings: {
    block_out: "Game over",
    lock_out: "Game over",
    top_out: "Game over",
    finished: "Geschafft",
    time_up: playText.timeUp,
  },
  length: "Länge",
  lineCount: rowCount,
  rowCount,
  drills: "Training",
  lab: "Labor",
  statistics: "Statistik",
  finesseRate: "Finesse",
  startLevel: "Startlevel",

  lines: "Reihen",
  faults: "Fehler",
  quads: "Quads",
  spins: "T-Spins",
  toGo: "Übrig",
  rowsToGo: "Reihen übrig",
  hold: "Hold",
  empty: "Leer",
  danger: "Gefahr",
  holdFirst: "Erst Hold",

  clears: {
    none: ["", "Single", "Double", "Triple", "Quad"],
    mini: [
      "Mini-Spin",
      "Mini-Spin-Single",
      "Mini-Spin-Double",
      "Mini-Spin-Triple",
      "Mini-Spin-Quad",
    ],
    full: ["T-Spin", "T-Spin-Single", "T-Spin-Double", "T-Spin-Triple"],
  },
  miniSpinOf: (piece, clear) => (clear ? `Mini-${piece}-Spin-${clear}` : `Mini-${piece}-Spin`),
  storedAttack: (rows) => `${rowCount(rows)} gespeichert, bis die Back-to-Back-Kette reißt`,
  perfectClear: "Perfect Clear",
  backToBack: (chain) => (chain > 1 ? `Back-to-Back ×${chain}` : "Back-to-Back"),
  combo: (length) => `${length}er-Combo`,

  retro: {
    notices: {
      ready: "Drück Start",
      paused: "Pause",
      over: "Game over",
      playing: "",
      watching: "",
    },
    start: "Start",
    newGame: "Neues Spiel",
  },

  finesse: {
    label: "Finesse-Tipp",
    fewestKeys: "Kürzester Weg",
    took: (presses) => `Du: ${presses}. Besser:`,
    justDrop: "Nur abwerfen",
    needsTiming: "Im Fallen bewegen",
    steps: {
      tap_left: "Kurz links",
      tap_right: "Kurz rechts",
      hold_left: "Lang links",
      hold_right: "Lang rechts",
      clockwise: "Drehen",
      anticlockwise: "Zurückdrehen",
      half_turn: "180° drehen",
      soft_drop: "Soft Drop",
    },
  },

  fumen: {
    input: "fumen-Link als Startfeld",
    placeholder: "fumen-Link einfügen (optional)",
    noRoom: "In diesem Feld ist kein Platz für ein neues Teil.",
    outputHeading: "Dieses Feld als fumen-Link",
    output: "fumen-Link zu diesem Feld",
    pages: "Ab Seite",
    previousPage: "Vorige Seite",
    nextPage: "Nächste Seite",
    page: (number, pages) => `Seite ${number} von ${pages}`,
    afterPage: (number) => `Nach Seite ${number}`,
    hold: (piece) => `Hold: ${piece}`,
    queue: (pieces) => `Folge: ${pieces}`,
    without: (piece) => `Startet ohne das umrandete ${piece}.`,
  },

  ghost: {
    label: "Geist",
    even: "Gleich",
    leadUnit: "Reihen im Vergleich zum Geist",
    raceBest: "Gegen Bestzeit",
    raceShared: "Gegen geteilten Lauf",
    racePlayer: (name) => `Gegen ${name}`,
    finishesIn: (time) => `Ein Geist mit der Zeit ${time}`,
    unfinished: "Ein Geist",
    unavailable: (reason) => `Kein Geist. ${reason}`,
    onlySprint: "Rennen gibt es nur im Sprint.",
  },

  settings: {
    softDrop: { label: "Soft Drop", hint: "Vielfaches des Falltempos", unit: "×" },
    instant: "Sofort",
    initialActions: {
      label: "IRS und IHS",
      hint: "Gehaltene Dreh- oder Hold-Taste wirkt, sobald ein Teil erscheint",
    },
    srsPlus: { label: "SRS+", hint: "Das lange Teil kickt zu beiden Seiten gleich" },
    touchButtons: { label: "Touch-Tasten", hint: "Bildschirmtasten zusätzlich zu den Gesten" },
    trialBoard: "Testfeld",
    tryIt: "Hier testen",
    holdAKey: "Taste halten",
  },
};
