import type * as english from "../rematchNotice";

export const rematchNoticeText: typeof english.rematchNoticeText = {
  label: "再戦",
  offer: (name, game) => `${name}から${game}の再戦の申し込みです`,
  isOpen: (game) => `${game}の再戦の準備ができました`,
  pauseToAnswer: "ポーズして返事",
  accept: "受ける",
  decline: "断る",
  join: "参加",
  dismiss: "あとで",
};
