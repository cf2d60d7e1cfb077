import type * as english from "../chat";
import { rich } from "../grammar";

export const chatText: typeof english.chatText = {
  chat: "Chat",
  message: "Mensaje",
  saySomething: "Di algo",
  pickPhrase: "Elige una frase",
  phrases: {
    "Hello!": "¡Hola!",
    "Good luck!": "¡Suerte!",
    "Nice move!": "¡Qué jugada!",
    "Well played!": "¡Bien jugado!",
    "Good game!": "¡Buena partida!",
    "So close!": "¡Por poco!",
    "Oops!": "¡Uy!",
    "Thanks!": "¡Gracias!",
    "Anyone want to play?": "¿Alguien quiere jugar?",
    "One more?": "¿Otra más?",
    Yes: "Sí",
    "No, thanks": "No, gracias",
  },
  send: "Enviar",
  sending: "Enviando…",
  tooFast: "Puedes enviar cinco mensajes cada diez segundos.",
  spectator: "Espectador",

  offerMute: "Silenciar jugador…",
  mute: (name) => rich`Silenciar a ${name}`,
  unmute: "Mostrar",
  unmutePlayer: (name) => `Dejar de silenciar a ${name}`,
  mutedPlayers: "Silenciados",
  mutedCount: (players) => `Silenciados: ${players}`,
  mutedEffect: "No verás sus mensajes en ningún chat de este dispositivo. No se les avisa.",
  nobodyMuted:
    "No has silenciado a nadie. Para ocultar lo que alguien dice, elige su nombre en el chat.",
};
