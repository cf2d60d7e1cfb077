import type * as english from "../play";

export const playText: typeof english.playText = {
  board: "Das Spielfeld",
  next: "Next",
  score: "Punkte",
  best: "Rekord",
  level: "Level",
  time: "Zeit",
  pieces: "Teile",
  mode: "Modus",
  piecesPerSecond: "PPS",
  timeUp: "Zeit ist um",

  go: "Los",
  levelReached: (level) => `Level ${level}`,
  rowsBlocked: (rows) => `${rows} geblockt`,
  rowsSent: (rows) => `${rows} gesendet`,

  continue: "Weiter",
  pause: "Pause",
  paused: "Pause",
  stopped: "Gestoppt",
  resume: "Weiter",
  resumeGame: "Weiterspielen",
  restart: "Neustart",
  result: "Ergebnis",

  closeReplay: "Replay schließen",
  replayDidNotOpen: "Das Replay ließ sich nicht öffnen",
  replayLink: "Link zu diesem Replay",
};
