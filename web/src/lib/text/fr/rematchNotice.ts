import type * as english from "../rematchNotice";

export const rematchNoticeText: typeof english.rematchNoticeText = {
  label: "Revanche",
  offer: (name, game) => `${name} propose une revanche de ${game}`,
  isOpen: (game) => `Ta revanche de ${game} est prête`,
  pauseToAnswer: "Pause pour répondre",
  accept: "Accepter",
  decline: "Refuser",
  join: "Entrer",
  dismiss: "Plus tard",
};
