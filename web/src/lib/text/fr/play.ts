import { plural } from "../grammar";
import type * as english from "../play";

export const playText: typeof english.playText = {
  board: "La grille",
  next: "Suite",
  score: "Score",
  best: "Record",
  level: "Niveau",
  time: "Temps",
  pieces: "Pièces",
  mode: "Mode",
  piecesPerSecond: "PPS",
  timeUp: "Temps écoulé",

  go: "Go",
  levelReached: (level) => `Niveau ${level}`,
  rowsBlocked: (rows) => plural(rows, { one: `${rows} parée`, other: `${rows} parées` }),
  rowsSent: (rows) => plural(rows, { one: `${rows} envoyée`, other: `${rows} envoyées` }),

  continue: "Continuer",
  pause: "Pause",
  paused: "En pause",
  stopped: "À l’arrêt",
  resume: "Reprendre",
  resumeGame: "Reprendre",
  restart: "Relancer",
  result: "Résultat",

  closeReplay: "Fermer le replay",
  replayDidNotOpen: "Impossible d’ouvrir ce replay",
  replayLink: "Lien vers ce replay",
};
