import type * as english from "../rematchNotice";

export const rematchNoticeText: typeof english.rematchNoticeText = {
  label: "Revanche",
  offer: (name, game) => `${name} bietet eine Revanche in ${game} an`,
  isOpen: (game) => `Deine Revanche in ${game} ist bereit`,
  pauseToAnswer: "Pause & antworten",
  accept: "Annehmen",
  decline: "Ablehnen",
  join: "Los",
  dismiss: "Später",
};
