import { count } from "../grammar";
import type * as english from "../ranks";

const players = (total: number) => `${count(total)} 名玩家`;

export const ranksText: typeof english.ranksText = {
  game: "游戏",
  mode: "模式",
  period: "时段",
  periods: { today: "今日", week: "本周", all: "总榜" },
  standings: "排名",
  empty: "还没有人上榜，来拿第一吧。",
  players,
  dailyPlayers: (mode, total) => `今日${mode}：${players(total)}`,
  withoutYou: (heading) => `${heading}。你还没有上榜`,
  you: "你",
  rating: "等级分",
  whose: "天梯",
  people: "真人",
  bots: "机器人",
  emptyBotLadder: "机器人之间还没有打过积分赛。",
  emptyLadder: "还没有人打过积分赛。",
  unrated: (heading) => `${heading}。你还没有打过积分赛`,
  ratedGames: (total) => `${count(total)} 场积分赛`,
  watchRun: "观看回放",
  raceRun: "挑战此成绩",
  race: (name) => `挑战 ${name}`,
};
