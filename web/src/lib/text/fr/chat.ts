import type * as english from "../chat";
import { rich } from "../grammar";

export const chatText: typeof english.chatText = {
  chat: "Chat",
  message: "Message",
  saySomething: "Écris un message",
  pickPhrase: "Choisis une phrase",
  phrases: {
    "Hello!": "Salut !",
    "Good luck!": "Bonne chance !",
    "Nice move!": "Joli coup !",
    "Well played!": "Bien joué !",
    "Good game!": "Belle partie !",
    "So close!": "Presque !",
    "Oops!": "Oups !",
    "Thanks!": "Merci !",
    "Anyone want to play?": "Qui veut jouer ?",
    "One more?": "Une autre ?",
    Yes: "Oui",
    "No, thanks": "Non, merci",
  },
  send: "Envoyer",
  sending: "Envoi…",
  tooFast: "Tu peux envoyer cinq messages en dix secondes.",
  spectator: "Spectateur",

  offerMute: "Ignorer ce joueur…",
  mute: (name) => rich`Ignorer ${name}`,
  unmute: "Rétablir",
  unmutePlayer: (name) => `Ne plus ignorer ${name}`,
  mutedPlayers: "Joueurs ignorés",
  mutedCount: (players) => `Joueurs ignorés : ${players}`,
  mutedEffect:
    "Ses messages sont masqués dans tous les chats sur cet appareil. Cette personne n’en saura rien.",
  nobodyMuted:
    "Tu n’ignores personne. Pour masquer les messages de quelqu’un, choisis son nom dans le chat.",
};
