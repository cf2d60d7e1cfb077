import { list, plural } from "../grammar";
import type * as english from "../room";

const subject = (names: readonly string[], one: string, other: string): string =>
  `${list(names)} ${plural(names.length, { one, other })}`;

export const roomText: typeof english.roomText = {
  opening: "Raum wird geöffnet",
  oneMoment: "Einen Moment.",
  cannotOpen: "Der Raum geht nicht auf",
  full: "Dieser Raum ist voll",
  started: "Dieses Match läuft schon",
  arePlaying: (names) => subject(names, "spielt gerade.", "spielen gerade."),
  watch: "Nur zusehen",
  toLobby: "Zur Lobby",
  playComputer: "Gegen den Computer",

  invitation: "Einladung",
  qrCode: "QR-Code des Links",
  number: "Raumnummer",
  link: "Link zu diesem Raum",
  public: "Für alle",
  private: "Privat",
  spectators: "Zuschauer",
  spectatorsPrefix: "Zuschauer:",
  takeSeat: "Mitspielen",
  you: "Du",
  away: "Weg",

  openChat: "Chat öffnen",
  unread: (lines) => `${lines} ungelesen`,
  chatIsEmpty: "Noch hat niemand etwas geschrieben.",
  chatIsHeldBack: "Was Zuschauer jetzt schreiben, sehen die Spieler erst nach dem Spiel.",

  forfeit: {
    question: "Dieses Spiel aufgeben?",
    effect: "Du verlierst.",
    ratedEffect: "Du verlierst, und deine Wertung sinkt.",
    cancel: "Weiterspielen",
    confirm: "Ja, aufgeben",
  },

  result: {
    outcomes: { win: "Gewonnen", loss: "Verloren", draw: "Remis" },
    wins: (name) => `${name} gewinnt`,
    noWinner: "Kein Sieger",
    roomClosed: "Raum ist zu",
    expired: "Verfallen",
    void: "Kein Ergebnis",
    calledOff: "Abgebrochen",
  },
  endings: {
    played_out: () => "",
    four_in_a_row: () => "Vier in einer Reihe",
    full_board: () => "Das Brett ist voll",
    agreed_draw: () => "Beide haben sich geeinigt",
    forfeit: (names) => subject(names, "hat aufgegeben", "sind gegangen"),
    out_of_time: (names) => `Zeit abgelaufen für ${list(names)}`,
    abandoned: (names) =>
      subject(names, "war weg und kam nicht rechtzeitig zurück", "sind gegangen"),
    aborted: (_, game) =>
      game === "four" ? "Vor dem zweiten Zug beendet" : "Vor der ersten Runde beendet",
    expired: () => "Niemand ist zurückgekommen",
    closed: () => "Vom Host der Arcade beendet, zählt also für niemanden",
    void: () => "Das Match wurde unterbrochen, zählt also für niemanden",
  },
  closedByHost: "Vom Host geschlossen",
  queueAgain: "Neue Suche",
  inTournament: "Turnier",
  toTournament: "Zurück zum Turnier",
  noShow: (names) => `${subject(names, "ist", "sind")} nicht rechtzeitig angetreten`,
  closedInTournament: "Von der Turnierleitung oder vom Host der Arcade gestoppt",

  rematch: {
    offer: "Revanche",
    accept: "Annehmen",
    decline: "Ablehnen",
    goTo: "Zur Revanche",
    youOffered: "Du bietest Revanche an",
    youDeclined: "Du hast die Revanche abgelehnt",
    offers: (name) => `${name} bietet Revanche an`,
    offererLeft: (name) => `${name} hat Revanche angeboten, aber den Raum verlassen`,
    declinedBy: (names) => subject(names, "will keine Revanche", "wollen keine Revanche"),
    nobodyLeft: "Niemand mehr da für eine Revanche",
  },
};
