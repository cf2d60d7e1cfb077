import { type Part, rich } from "./grammar";

export const chatText = {
  chat: "Chat",
  message: "Message",
  saySomething: "Say something",
  pickPhrase: "Pick a phrase",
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
};
