// The controls under any replay.

import { translated } from "./grammar";

export const playbackText = translated("playbackText", {
  replay: "Replay",
  review: "Review",
  time: "Time",
  previousPiece: "Previous piece",
  nextPiece: "Next piece",
  play: "Play replay",
  pause: "Pause replay",
  speed: "Speed",
  speedIs: (factor: string) => `Speed: ${factor}`,
  shareOrSave: "Share or save",
  share: "Share this replay",
  saveFile: "Save as a file",
});
