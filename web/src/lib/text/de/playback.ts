import type * as english from "../playback";

export const playbackText: typeof english.playbackText = {
  replay: "Replay",
  review: "Analyse",
  time: "Zeit",
  previousPiece: "Voriges Teil",
  nextPiece: "Nächstes Teil",
  play: "Replay starten",
  pause: "Replay anhalten",
  speed: "Tempo",
  speedIs: (factor) => `Tempo: ${factor}`,
  shareOrSave: "Teilen/sichern",
  share: "Replay teilen",
  saveFile: "Als Datei sichern",
};
