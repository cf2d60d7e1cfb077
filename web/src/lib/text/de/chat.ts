import type * as english from "../chat";
import { rich } from "../grammar";

export const chatText: typeof english.chatText = {
  chat: "Chat",
  message: "Nachricht",
  saySomething: "Schreib etwas",
  pickPhrase: "Satz wählen",
  phrases: {
    "Hello!": "Hallo!",
    "Good luck!": "Viel Glück!",
    "Nice move!": "Guter Zug!",
    "Well played!": "Gut gespielt!",
    "Good game!": "Gutes Spiel!",
    "So close!": "So knapp!",
    "Oops!": "Ups!",
    "Thanks!": "Danke!",
    "Anyone want to play?": "Wer spielt mit?",
    "One more?": "Noch eins?",
    Yes: "Ja",
    "No, thanks": "Nein, danke",
  },
  send: "Senden",
  sending: "Sendet…",
  tooFast: "Du kannst fünf Nachrichten in zehn Sekunden senden.",
  spectator: "Zuschauer",

  offerMute: "Person ignorieren…",
  mute: (name) => rich`${name} ignorieren`,
  unmute: "Aufheben",
  unmutePlayer: (name) => `${name} nicht mehr ignorieren`,
  mutedPlayers: "Ignorierte",
  mutedCount: (players) => `Ignoriert: ${players}`,
  mutedEffect:
    "Die Nachrichten sind auf diesem Gerät in jedem Chat ausgeblendet. Niemand erfährt davon.",
  nobodyMuted:
    "Du ignorierst niemanden. Wähle im Chat einen Namen, um dessen Nachrichten auszublenden.",
};
