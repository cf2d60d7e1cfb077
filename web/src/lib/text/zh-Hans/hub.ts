import { count } from "../grammar";
import type * as english from "../hub";

export const hubText: typeof english.hubText = {
  title: "游戏厅",
  tagline: "万物皆可落的游戏厅",
  closed: "已关闭",
  games: "游戏",
  today: "今日",
  here: (people) => `${count(people)} 人在线`,
  dailyOf: (game, mode) => `${game} 今日挑战：${mode}`,
  done: "完成",
  streak: (days) => `连续 ${count(days)} 天`,
  pitches: {
    blocks: "堆叠、旋转、消除，单人对战都能玩。",
    sand: "每个方块都会散成沙。",
    four: "约好友对弈，或挑战完美电脑。",
  },
};
