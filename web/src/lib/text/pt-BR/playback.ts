import type * as english from "../playback";

export const playbackText: typeof english.playbackText = {
  replay: "Replay",
  review: "Revisar",
  time: "Tempo",
  previousPiece: "Peça anterior",
  nextPiece: "Próxima peça",
  play: "Ver replay",
  pause: "Pausar replay",
  speed: "Velocidade",
  speedIs: (factor) => `Velocidade: ${factor}`,
  shareOrSave: "Enviar ou salvar",
  share: "Compartilhar replay",
  saveFile: "Salvar arquivo",
};
