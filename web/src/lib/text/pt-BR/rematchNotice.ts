import type * as english from "../rematchNotice";

export const rematchNoticeText: typeof english.rematchNoticeText = {
  label: "Revanche",
  offer: (name, game) => `${name} propõe uma revanche de ${game}`,
  isOpen: (game) => `Sua revanche de ${game} está aberta`,
  pauseToAnswer: "Pause para responder",
  accept: "Aceitar",
  decline: "Recusar",
  join: "Entrar",
  dismiss: "Agora não",
};
