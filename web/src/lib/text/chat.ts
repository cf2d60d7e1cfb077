import type { STOCK_PHRASES } from "#generated/types/constants";
import { type Part, rich, translated } from "./grammar";

export const chatText = translated("chatText", {
  chat: "Chat",
  message: "Message",
  saySomething: "Say something",
  pickPhrase: "Pick a phrase",
  /** By the words that are sent, what this reader sees. */
  phrases: {
    "Hello!": "Hello!",
    "Good luck!": "Good luck!",
    "Nice move!": "Nice move!",
    "Well played!": "Well played!",
    "Good game!": "Good game!",
    "So close!": "So close!",
    "Oops!": "Oops!",
    "Thanks!": "Thanks!",
    "Anyone want to play?": "Anyone want to play?",
    "One more?": "One more?",
    Yes: "Yes",
    "No, thanks": "No, thanks",
  } satisfies Record<(typeof STOCK_PHRASES)[number], string>,
  send: "Send",
  sending: "Sending…",
  tooFast: "You can send five lines in ten seconds.",
  spectator: "Spectator",

  offerMute: "Mute this player…",
  mute: (name: Part) => rich`Mute ${name}`,
  unmute: "Unmute",
  unmutePlayer: (name: string) => `Unmute ${name}`,
  mutedPlayers: "Muted players",
  mutedCount: (players: number) => `Muted players: ${players}`,
  mutedEffect: "Their lines are hidden from you in every chat on this device. They are not told.",
  nobodyMuted: "Nobody is muted. To hide what someone says, choose their name in the chat.",
});
