import type * as english from "../shell";

export const shellText: typeof english.shellText = {
  loading: "Lädt",
  loadFailed: "Die Seite wurde nicht geladen",
  checkConnection: (cause) => `Prüfe deine Verbindung. (${cause})`,
  notFound: "Hier ist nichts",
  notFoundAdvice:
    "Diese Adresse ist weder Spiel noch Raum. Wurdest du eingeladen, reicht auch die Nummer.",

  anotherPlayer: "Jemand anderes ist hier",
  anotherPlayerDetail: (name) =>
    `In diesem Browser spielt jetzt ${name}. Die offene Seite gehörte zum vorigen Profil.`,
  signedOutElsewhere: "Du bist abgemeldet",
  signedOutElsewhereDetail:
    "Jetzt ist niemand angemeldet. Die offene Seite gehörte zum vorigen Profil.",
  continue: "Weiter",

  banned: "Diese Arcade ist für dich gesperrt",
  gameClosed: (game) => `${game} ist geschlossen`,
  gameClosedDetail:
    "Der Host hat es vorerst geschlossen. Angefangene Spiele bleiben erhalten, und die Seite öffnet sich von selbst wieder.",
  eyesUp: "Aufgepasst!",
  pausedByHost: "Der Host hat alle pausiert. Die Uhren stehen, und dein Spiel wartet auf dich.",
  resumeEveryone: "Pause beenden",
  getReady: "Bereit?",

  savedRunRanked: (mode, result) => `Dein gespeicherter Lauf wurde gewertet: ${mode} ${result}`,
  savedRunRefused: (reason) => `Dein gespeicherter Lauf wurde nicht gewertet. ${reason}`,
};
