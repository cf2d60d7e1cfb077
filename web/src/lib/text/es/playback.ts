import type * as english from "../playback";

export const playbackText: typeof english.playbackText = {
  replay: "Repetición",
  review: "Revisar",
  time: "Tiempo",
  previousPiece: "Pieza anterior",
  nextPiece: "Pieza siguiente",
  play: "Reproducir",
  pause: "Pausar repetición",
  speed: "Velocidad",
  speedIs: (factor) => `Velocidad: ${factor}`,
  shareOrSave: "Enviar o guardar",
  share: "Compartir repetición",
  saveFile: "Guardar archivo",
};
