// Challenges, and the arcade's own Four in a Row bots.

import type { DeclineReason } from "#generated/types/protocol";
import { count, translated } from "./grammar";

export const challengeText = translated("challengeText", {
  challenge: "Challenge",
  challengePlayer: (name: string) => `Challenge ${name}`,

  dialog: {
    game: "Game",
    clock: "Clock",
    noClock: "None",
    firstTo: "Rounds to win",
    rated: "Rated",
    neverRated: "A game against a bot changes no rating.",
    notHere: "They are not here just now. A challenge waits for three minutes.",
    send: "Send the challenge",
    muted: "The host has muted you, so you cannot challenge anyone.",
    gone: "That player can no longer play here.",
  },

  notice: {
    label: "Challenge",
    incoming: (name: string, terms: string) => `${name} challenges you: ${terms}`,
    andMore: (news: string, others: number) => `${news} (and ${count(others)} more)`,
    outgoing: (name: string) => `Waiting for ${name} to answer your challenge`,
    accepted: (name: string) => `${name} has accepted your challenge`,
    pauseToAnswer: "Pause to answer",
    accept: "Accept",
    decline: "Decline",
    mute: (name: string) => `Mute ${name}`,
    withdraw: "Withdraw",
  },

  declined: (name: string) => `${name} declined your challenge.`,
  declinedFor: {
    busy: (name: string) => `${name} is busy with another game.`,
    other_game: (name: string) => `${name} does not play that game.`,
  } satisfies Record<DeclineReason, (name: string) => string>,
  expired: (name: string) => `${name} did not answer your challenge.`,

  headToHead: {
    heading: "Your score against them",
    none: "You have not finished a game against them yet.",
    record: (wins: number, draws: number, losses: number) =>
      `${count(wins)} won, ${count(draws)} drawn, ${count(losses)} lost`,
    isBot: "This is a bot. It has a ladder of its own, and a game against it changes no rating.",
  },

  addBot: { title: "Add a bot", level: "Level", add: "Add" },
});
