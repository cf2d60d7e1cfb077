import { LIMITS } from "#generated/types/constants";
import { count, plural, rich } from "../grammar";
import type * as english from "../players";

export const playersText: typeof english.playersText = {
  player: "Spieler",
  rename: "Ändern",
  noProfile: "Kein Profil vorhanden",
  seeLeaderboards: "Zu den Ranglisten",

  dailyStreak: (days) =>
    plural(days, { one: `Serie: ${days} Tag`, other: `Serie: ${count(days)} Tage` }),
  noRuns: "Noch keine gewerteten Läufe.",
  rank: (rank) => `#${rank}`,
  lastRuns: (mode, runs) =>
    plural(runs, { one: `${mode}: der letzte Lauf`, other: `${mode}: die letzten ${runs} Läufe` }),
  watchBest: (mode) => `Rekord ansehen: ${mode}`,
  recentRuns: "Letzte Läufe",
  dailyRun: (mode) => `Täglich: ${mode}`,
  showMore: "Mehr zeigen",
  trend: "Trend",
  resultTrend: "Ergebnis",
  trends: {
    pieces_per_second: { short: "Tempo", full: "Teile pro Sekunde" },
    keys_per_piece: { short: "Tasten", full: "Tasten pro Teil" },
    finesse: { short: "Finesse", full: "Finesse" },
    attack_per_minute: { short: "Angriff", full: "Angriff pro Minute" },
  },
  noChart: "Nach dem zweiten Spiel siehst du hier den Fortschritt.",
  chart: (first, last, best) => `Von ${first} zu ${last}, Bestwert ${best}`,

  versus: (game) => `${game} Versus`,
  matches: (game) => `Matches in ${game}`,
  history: "Verlauf",
  rating: "Wertung",
  ratedGames: "Gewertet",
  noGames: "Noch keine beendeten Spiele. Schnellspiele zählen für die Wertung.",
  olderGames: "Ältere Spiele",
  outcomes: { win: "Sieg", loss: "Verloren", draw: "Remis", none: "Kein Ergebnis" },

  account: "Konto",
  signsInAs: (login) => rich`Du kannst dich auf jedem Gerät als „${login}“ anmelden.`,
  isGuest: "Du bist in diesem Browser Gast. Mit einem Passwort nutzt du dein Profil auch anderswo.",
  addPassword: "Passwort anlegen",
  addPasswordNote:
    "Vergisst du dein Passwort, kann der Host dich wieder reinlassen. Niemand sonst sieht deinen Login.",
  changePassword: "Passwort ändern",
  changePasswordNote:
    "Vergisst du dein Passwort, kann der Host dich wieder reinlassen. Deine anderen Geräte werden abgemeldet.",
  rescuedNote:
    "Du bist wieder drin. Leg jetzt ein Passwort fest, dann kannst du dich nächstes Mal selbst anmelden. Deine anderen Geräte werden abgemeldet.",
  login: "Login",
  password: "Passwort",
  currentPassword: "Aktuelles Passwort",
  newPassword: `Neues Passwort, mindestens ${LIMITS.shortestPassword} Zeichen`,
  signIn: "Anmelden",
  signInNote: "Dein jetziges Gastprofil bleibt samt Spielen und Ergebnissen zurück.",
  signOut: "Abmelden",
  downloadData: "Daten herunterladen",
  deleteData: "Daten löschen",
  deleteTitle: "Deine Daten löschen?",
  deleteNote: (name) =>
    rich`Damit löschst du ${name}. Dein Name, deine Ergebnisse, Replays, Wertung und Chatnachrichten werden entfernt, laufende Spiele aufgegeben. Gegner behalten ihre Spiele mit dir, ohne deinen Namen. Das lässt sich nicht rückgängig machen.`,
  deleteForGood: "Endgültig löschen",

  signedOut: "Du wurdest abgemeldet",
  passwordChanged: (name) =>
    rich`Das Passwort von ${name} wurde vielleicht auf einem anderen Gerät geändert. Läufe und angefangene Spiele bleiben hier, bis du dich anmeldest.`,
  playAsGuest: "Als Gast spielen",
  guestForgotten: (name) =>
    rich`Die Arcade kennt diesen Browser nicht mehr als Gast ${name}. Vielleicht wurden Cookies gelöscht. Deine Rekorde und angefangenen Spiele auf diesem Gerät bleiben dir, aber ungewertet.`,
  askForRescue: "Um dieses Profil zurückzubekommen, bitte den Host um einen Rettungslink.",
  becomeNewGuest: "Weiter als neuer Gast",
};
