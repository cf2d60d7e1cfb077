import { count } from "../grammar";
import type * as english from "../hub";

export const hubText: typeof english.hubText = {
  title: "アーケード",
  tagline: "落ちものだらけのアーケード",
  closed: "休止中",
  games: "ゲーム",
  today: "今日",
  here: (people) => `現在${count(people)}人`,
  dailyOf: (game, mode) => `今日の${game}チャレンジ：${mode}`,
  done: "達成",
  streak: (days) => `${count(days)}日連続`,
  pitches: {
    blocks: "積んで、回して、消す。1人でも対戦でも。",
    sand: "ブロックがくずれて砂になる。",
    four: "友だちや、完璧なCPUと勝負。",
  },
};
