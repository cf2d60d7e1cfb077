import { count, plural } from "../grammar";
import type * as english from "../solo";

export const soloText: typeof english.soloText = {
  start: "Start",
  playDaily: "Tages-Challenge",
  newGame: "Neues Spiel",
  modes: "Modi",
  versus: "Versus",
  ranks: "Ränge",
  download: "Download",
  openReplayFile: "Replay-Datei öffnen",
  yourBest: (result) => `Dein Rekord: ${result}`,
  newBest: "Neue Bestleistung",
  record: "Neuer Rekord",
  shortOf: {
    today: (gap, place) => `${gap} hinter dem ${place} Platz von heute`,
    week: (gap, place) => `${gap} hinter dem ${place} Platz der Woche`,
    all: (gap, place) => `${gap} hinter dem ${place} Platz insgesamt`,
  },
  shortOfBest: (gap) => `${gap} hinter deinem Rekord`,
  betterBy: (gap) => `${gap} besser als zuvor`,
  seconds: (seconds) => `${seconds} s`,
  cannotSave: "Dieser Browser kann dein Spiel nicht speichern.",

  hints: { label: "Tipps", hint: "Zeigt, wohin der Computer setzen würde" },
  computersChoice: "Die Wahl des Computers",

  streak: (days) => plural(days, { one: `${days} Tag`, other: `${count(days)} Tage` }),
  daysInARow: (days) =>
    plural(days, { one: `${days} Tag in Folge`, other: `${count(days)} Tage in Folge` }),
  dailyUnavailable: { banned: "Gesperrt", signedOut: "Abgemeldet", offline: "Offline" },

  unranked: { short: "Ungewertet", full: "Ungewertet" },
  rankedOnSignIn: { short: "Zählt nach Anmeldung", full: "Gewertet nach Anmeldung" },
  notRanked: {
    linked: { short: "Ungewertet", full: "Ungewertet: Teile per Link" },
    banned: { short: "Ungewertet", full: "Ungewertet: Du bist gesperrt" },
    signedOut: { short: "Ungewertet", full: "Ungewertet: Du bist abgemeldet" },
    refused: { short: "Ungewertet", full: "Ungewertet: Die Arcade lehnt ab" },
    offline: { short: "Ungewertet", full: "Ungewertet: keine Verbindung" },
  },
  noDaily: {
    banned: { short: "Gesperrt", full: "Keine Challenge: gesperrt" },
    signedOut: { short: "Abgemeldet", full: "Keine Challenge: abgemeldet" },
    refused: { short: "Abgelehnt", full: "Keine Challenge: abgelehnt" },
    offline: { short: "Offline", full: "Keine Challenge: offline" },
  },

  paused: {
    confirmRestart: "Drücke noch mal Neustart, um das Spiel aufzugeben.",
    confirmRestartWith: (key) => `Drücke noch mal Neustart (${key}), um das Spiel aufzugeben.`,
    takenOver: "Du hast ein Replay übernommen. Das ist Übung und wird nicht gewertet.",
    unranked: "Dieses Spiel ist ungewertet.",
    pastDaily: "Eine frühere Tages-Challenge.",
    daily: "Die Tages-Challenge.",
    nextGame: (warning) => `Nächstes Spiel · ${warning}`,
  },

  run: {
    sending: "Dein Lauf wird geprüft…",
    notStored: "Noch nicht gesendet, und der Browser kann nicht speichern. Lass die Seite offen.",
    waiting: "Gespeichert. Wird gewertet, sobald die Arcade antwortet.",
    held: "Du wurdest abgemeldet. Der Lauf bleibt gespeichert, bis du dich anmeldest.",
    refused: (reason) => `Ungewertet. ${reason}`,
    practice: "Übung: ungewertet.",
    ownSeed: "Ungewertet: Die Teile kamen nicht von der Arcade.",
    unfinished: "Nur beendete Läufe werden gewertet.",
    tooLong: "Zu lang für die Wertung.",
  },
  rankIn: {
    today: (rank) => `#${rank} heute`,
    week: (rank) => `#${rank} diese Woche`,
    all: (rank) => `#${rank} insgesamt`,
  },
  rankOn: (rank, date) => `#${rank} am ${date}`,
  stillRanked: (place) => `Du bleibst ${place}`,
  resultToShare: "Dein Ergebnis zum Teilen",
  dailyOf: (game, date) => `${game} Challenge ${date}`,

  openingReplay: "Replay wird geöffnet…",
  backToGame: "Zurück zum Spiel",
  takeOver: "Übernehmen",
  makeLink: "Link erstellen",
  raceRun: "Gegen den Lauf",
};
