import type * as english from "../chat";
import { rich } from "../grammar";

export const chatText: typeof english.chatText = {
  chat: "Chat",
  message: "Mensagem",
  saySomething: "Diga algo",
  pickPhrase: "Escolher frase",
  phrases: {
    "Hello!": "Oi!",
    "Good luck!": "Boa sorte!",
    "Nice move!": "Boa jogada!",
    "Well played!": "Mandou bem!",
    "Good game!": "Bom jogo!",
    "So close!": "Foi quase!",
    "Oops!": "Ops!",
    "Thanks!": "Valeu!",
    "Anyone want to play?": "Alguém quer jogar?",
    "One more?": "Mais uma?",
    Yes: "Sim",
    "No, thanks": "Não, valeu",
  },
  send: "Enviar",
  sending: "Enviando…",
  tooFast: "Você pode enviar cinco mensagens a cada dez segundos.",
  spectator: "Espectador",

  offerMute: "Silenciar jogador…",
  mute: (name) => rich`Silenciar ${name}`,
  unmute: "Reativar",
  unmutePlayer: (name) => `Reativar ${name}`,
  mutedPlayers: "Silenciados",
  mutedCount: (players) => `Silenciados: ${players}`,
  mutedEffect:
    "As mensagens de quem você silencia somem de todos os chats neste aparelho. A pessoa não fica sabendo.",
  nobodyMuted:
    "Você não silenciou ninguém. Para ocultar o que alguém diz, escolha o nome da pessoa no chat.",
};
