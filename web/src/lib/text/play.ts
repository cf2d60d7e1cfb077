// What both falling games show, solo and in a match.

import { translated } from "./grammar";

export const playText = translated("playText", {
  board: "The board",
  next: "Next",
  score: "Score",
  best: "Best",
  level: "Level",
  time: "Time",
  pieces: "Pieces",
  mode: "Mode",
  piecesPerSecond: "PPS",
  timeUp: "Time's up",

  go: "Go",
  levelReached: (level: number) => `Level ${level}`,
  rowsBlocked: (rows: number) => `${rows} blocked`,
  rowsSent: (rows: number) => `${rows} sent`,

  continue: "Continue",
  pause: "Pause",
  paused: "Paused",
  stopped: "Stopped",
  resume: "Resume",
  resumeGame: "Resume game",
  restart: "Restart",
  result: "Result",

  closeReplay: "Close the replay",
  replayDidNotOpen: "This replay did not open",
  replayLink: "Link to this replay",
});
