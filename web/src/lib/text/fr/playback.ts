import type * as english from "../playback";

export const playbackText: typeof english.playbackText = {
  replay: "Replay",
  review: "Bilan",
  time: "Temps",
  previousPiece: "Pièce précédente",
  nextPiece: "Pièce suivante",
  play: "Lire le replay",
  pause: "Mettre en pause",
  speed: "Vitesse",
  speedIs: (factor) => `Vitesse : ${factor}`,
  shareOrSave: "Partager ou garder",
  share: "Partager ce replay",
  saveFile: "Enregistrer",
};
