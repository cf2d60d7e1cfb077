import type * as english from "../play";

export const playText: typeof english.playText = {
  board: "O tabuleiro",
  next: "Fila",
  score: "Pontos",
  best: "Recorde",
  level: "Nível",
  time: "Tempo",
  pieces: "Peças",
  mode: "Modo",
  piecesPerSecond: "PPS",
  timeUp: "Fim do tempo",

  go: "Já!",
  levelReached: (level) => `Nível ${level}`,
  rowsBlocked: (rows) => `Bloqueou ${rows}`,
  rowsSent: (rows) => `Enviou ${rows}`,

  continue: "Continuar",
  pause: "Pausar",
  paused: "Pausado",
  stopped: "Parado",
  resume: "Retomar",
  resumeGame: "Retomar jogo",
  restart: "Reiniciar",
  result: "Resultado",

  closeReplay: "Fechar o replay",
  replayDidNotOpen: "Este replay não abriu",
  replayLink: "Link deste replay",
};
