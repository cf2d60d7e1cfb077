import type * as english from "../rematchNotice";

export const rematchNoticeText: typeof english.rematchNoticeText = {
  label: "Revancha",
  offer: (name, game) => `${name} propone una revancha de ${game}`,
  isOpen: (game) => `Tu revancha de ${game} está lista`,
  pauseToAnswer: "Pausa y responde",
  accept: "Aceptar",
  decline: "Rechazar",
  join: "Entrar",
  dismiss: "Ahora no",
};
