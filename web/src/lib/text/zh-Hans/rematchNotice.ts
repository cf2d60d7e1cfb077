import type * as english from "../rematchNotice";

export const rematchNoticeText: typeof english.rematchNoticeText = {
  label: "再战",
  offer: (name, game) => `${name} 邀你再战：${game}`,
  isOpen: (game) => `再战房间已开启：${game}`,
  pauseToAnswer: "暂停后可回应",
  accept: "接受",
  decline: "拒绝",
  join: "加入",
  dismiss: "稍后",
};
