import { plural } from "../grammar";
import type * as english from "../play";

export const playText: typeof english.playText = {
  board: "El tablero",
  next: "Sigue",
  score: "Puntos",
  best: "Récord",
  level: "Nivel",
  time: "Tiempo",
  pieces: "Piezas",
  mode: "Modo",
  piecesPerSecond: "PPS",
  timeUp: "¡Tiempo!",

  go: "¡Ya!",
  levelReached: (level) => `Nivel ${level}`,
  rowsBlocked: (rows) => plural(rows, { one: `${rows} anulada`, other: `${rows} anuladas` }),
  rowsSent: (rows) => `Envías ${rows}`,

  continue: "Continuar",
  pause: "Pausa",
  paused: "En pausa",
  stopped: "Detenido",
  resume: "Seguir",
  resumeGame: "Seguir jugando",
  restart: "Reiniciar",
  result: "Resultado",

  closeReplay: "Cerrar la repetición",
  replayDidNotOpen: "No se pudo abrir la repetición",
  replayLink: "Enlace a la repetición",
};
