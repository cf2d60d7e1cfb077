// What the frame around every page may have to say.

import { translated } from "./grammar";

export const shellText = translated("shellText", {
  loading: "Loading",
  loadFailed: "This page did not load",
  checkConnection: (cause: string) => `Check your connection. (${cause})`,
  notFound: "Nothing here",
  notFoundAdvice:
    "This address is not a game or a room. If you were invited to one, its number will do.",

  anotherPlayer: "Another player is here",
  anotherPlayerDetail: (name: string) =>
    `This browser is now ${name}. The page that was open belonged to the last player.`,
  signedOutElsewhere: "You signed out",
  signedOutElsewhereDetail:
    "Nobody is signed in now. The page that was open belonged to the last player.",
  continue: "Continue",

  banned: "This arcade is closed to you",
  gameClosed: (game: string) => `${game} is closed`,
  gameClosedDetail:
    "The host has closed it for now. Any unfinished game is kept, and this page opens again by itself.",
  eyesUp: "Eyes up!",
  pausedByHost:
    "The host has paused everyone. Clocks are stopped, and your game will wait for you.",
  resumeEveryone: "Resume everyone",
  getReady: "Get ready",

  savedRunRanked: (mode: string, result: string) =>
    `Your saved run has been ranked: ${mode} ${result}`,
  savedRunRefused: (reason: string) => `Your saved run was not ranked. ${reason}`,
});
