// The notice that brings a rematch to a player who is on another page.

import { translated } from "./grammar";

export const rematchNoticeText = translated("rematchNoticeText", {
  label: "Rematch",
  offer: (name: string, game: string) => `${name} offers a rematch of ${game}`,
  isOpen: (game: string) => `Your rematch of ${game} is open`,
  pauseToAnswer: "Pause to answer",
  accept: "Accept",
  decline: "Decline",
  join: "Join",
  dismiss: "Not now",
});
