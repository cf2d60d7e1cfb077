import { count } from "../grammar";
import type * as english from "../tournamentTerms";
import { commonText } from "./common";

export const termsText: typeof english.termsText = {
  formats: {
    arena: "竞技场",
    swiss: "瑞士轮",
    round_robin: "循环赛",
    knockout: "淘汰赛",
    contest: "同题赛",
  },
  contestOf: (mode) => `同题赛：${mode}`,
  bestOf: (games) => (games % 2 === 1 ? `${games} 场 ${(games + 1) / 2} 胜` : `${games} 场制`),
  withBots: "机器人可参赛",
  meetTwice: "双循环",
  players: (total) => `${count(total)} 人`,
  lines: (total) => `${count(total)} 行`,
  wonBy: (name) => `冠军：${name}`,
  place: (rank, total) => `${commonText.ordinal(rank)}/${count(total)}人`,
  older: "查看更早",
  enter: "报名",
  watch: "观战",
  results: "结果",

  notice: {
    label: "你的赛事",
    open: "查看",
    play: "开始",
    dismiss: "忽略",
    gameIsOn: (name, opponent) => `${name}：你与 ${opponent} 的对局开始了`,
    contestIsOn: (name) => `“${name}”开始了`,
    paused: (name) => `你已暂停参加“${name}”`,
    over: (name) => `“${name}”已结束`,
    waiting: (name) => `你正在参加“${name}”，下一场开始时会自动进入`,
  },
};
