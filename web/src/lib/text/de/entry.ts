import type * as english from "../entry";
import { rich } from "../grammar";

export const entryText: typeof english.entryText = {
  join: "Los",
  codeTitle: "Gib den Türcode ein",
  codeHint: "Er steht auf dem Bildschirm des Hosts.",
  code: "Türcode",
  next: "Weiter",
  codeChanged: "Der Code hat sich geändert. Gib den neuen ein.",
  tooManyCodes:
    "Der Code hat nicht geklappt, und von hier wurden schon viele probiert. Prüfe ihn oder scanne den QR-Code.",
  closedTitle: "Die Tür ist zu",
  closedHint:
    "Der Host lässt gerade niemanden mehr rein. Sobald die Tür aufgeht, geht es hier weiter.",
  welcome: "Willkommen",
  welcomeHint: "Die Arcade denkt sich einen Namen für dich aus.",

  nameTitle: "Wie heißt du?",
  nameHint: "Die anderen sehen den Namen in den Ranglisten.",
  yourName: "Dein Name",
  pickTitle: "Finde deinen Namen",
  pickHint: "Ist er schon vergeben oder fehlt er, sag dem Host Bescheid.",
  search: "Liste durchsuchen",
  taken: "Belegt",
  noMatch: "Kein Name enthält diese Buchstaben.",
  areYou: (name) => rich`Bist du ${name}?`,
  pickIsFinal: "Danach kann nur der Host das ändern.",
  thatIsMe: "Ja, das bin ich",
  pickAgain: "Nein, zurück",

  beenHere: "Schon mal hier?",
  signInNote: "Hast du kein Passwort oder hast es vergessen, bitte den Host um einen Rettungslink.",

  checking: "Dein Link wird geprüft",
  oneMoment: "Moment…",
  linkFailed: "Dieser Link geht nicht",
  noSuchLink: "Dieser Link stammt nicht aus dieser Arcade. Prüfe, ob er ganz kopiert wurde.",
  hostTitle: "Host werden",
  hostDetail:
    "Dieser Browser leitet dann die Arcade: Leute einlassen, für Ordnung sorgen, Optionen ändern. Der Link gilt nur einmal.",
  becomeHost: "Konsole öffnen",
  rescueTitle: "Willkommen zurück",
  rescueDetail: (name) => `Der Link meldet diesen Browser als ${name} an. Er gilt nur einmal.`,
  replaces: (name) => `${name} ist hier gerade angemeldet und wird in diesem Browser abgemeldet.`,
  signInAs: (name) => `Als ${name} anmelden`,
};
