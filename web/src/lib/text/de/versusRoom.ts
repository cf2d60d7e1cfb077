import { plural } from "../grammar";
import type * as english from "../versusRoom";

export const versusRoomText: typeof english.versusRoomText = {
  lobby: {
    quickPlay: (wins) =>
      `Ein gewertetes Match, eins gegen eins, ${plural(wins, { one: "eine Gewinnrunde", other: `${wins} Gewinnrunden` })}.`,
    seats: "Plätze",
    links: {
      computer: ["Computer", "Sechs Stufen, auch offline"],
      solo: ["Solo", "Alle Modi, nur für dich"],
    },
    guide: {
      blocks: [
        [
          "Angriff",
          "Alle bekommen dieselben Teile. Ein Double sendet eine Reihe Müll, ein Triple zwei und ein Quad vier. Ein T-Spin sendet seine Reihen doppelt, und Combos, Back-to-Backs und Perfect Clears senden mehr.",
        ],
        [
          "Abwehr",
          "Die Anzeige neben deinem Feld zeigt, was kommt. Deine Angriffe blocken zuerst diesen Müll, und er steigt nur nach einem Teil auf, das nichts abräumt. Wer am längsten durchhält, gewinnt die Runde.",
        ],
      ],
      sand: [
        [
          "Angriff",
          "Abgeräumte Reihen rieseln als grauer Sand auf deinen Gegner. Räume Teil für Teil ab, um eine Combo zu halten: Sie sendet bis zu dreimal so viel.",
        ],
        [
          "Abwehr",
          "Ein Pfeil zeigt drei Sekunden vorher, wo grauer Sand fällt. Räume bis dahin Reihen ab, um ihn zu blocken. Der Sand wird feuchter und die Linie sinkt, also halte deinen Haufen flach.",
        ],
      ],
    },
  },

  waiting: {
    readyToStart: "Startklar",
    chat: "Raum-Chat",
    howToPlay: "So geht’s",
    controls: "Steuerung",
    players: "Spieler",
    playerCount: (players, seats) => `Spieler: ${players} von ${seats}`,
    host: "Host",
    remove: (name) => `${name} entfernen`,
    setUp: (name) => `Team und Handicap von ${name}`,
    matchesWon: (matches) => plural(matches, { one: `${matches} Sieg`, other: `${matches} Siege` }),
    oneTeam: "Alle sind im selben Team. Setze jemanden in ein anderes.",
    projector: "Beamer-Ansicht",
    start: "Start",
    addBot: "Bot dazu",
    add: "Hinzu",
    leave: "Gehen",
    inviteSomeone: "Lade jemanden ein oder hol einen Bot dazu.",
    waitingFor: (host) => `Warten, bis ${host} startet.`,
    removed: "Der Host hat dich aus diesem Match entfernt. Du kannst weiter zusehen.",
  },

  yourMatchIsOn: "Dein Match läuft",
  matchOf: (game) => `Match: ${game}`,
  forfeit: "Aufgeben",
  matchOver: "Match vorbei",
  restarting: "Arcade startet neu…",
  reconnecting: "Verbinde neu…",
  moveOrLose: "Spiel, sonst verlierst du",
  waitingForPlayers: "Warte auf Spieler",
  inAnotherTab: "Läuft in anderem Tab",
  playedOn: "Lief ohne dich weiter",
  boardCorrected: "Feld korrigiert",
  awayFor: (secondsLeft) => `Weg ${secondsLeft}`,
  left: "Weg",
  noScreen: "Nur Räume für Block Fall oder Sandtris haben eine Beamer-Ansicht.",
  runningScore: "Siege in diesem Raum",
  replay: "Replay",
  newMatch: "Neues Match",
};
