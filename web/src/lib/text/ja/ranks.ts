import { count } from "../grammar";
import type * as english from "../ranks";

const players = (total: number) => `${count(total)}人`;

export const ranksText: typeof english.ranksText = {
  game: "ゲーム",
  mode: "モード",
  period: "期間",
  periods: { today: "今日", week: "今週", all: "歴代" },
  standings: "順位表",
  empty: "まだ記録がありません。一番乗りしよう。",
  players,
  dailyPlayers: (mode, total) => `今日の${mode}：${players(total)}`,
  withoutYou: (heading) => `${heading}（あなたの記録はまだありません）`,
  you: "あなた",
  rating: "レート",
  whose: "部門",
  people: "人間",
  bots: "ボット",
  emptyBotLadder: "ボット同士のレート戦はまだありません。",
  emptyLadder: "まだだれもレート戦をしていません。",
  unrated: (heading) => `${heading}（あなたのレート戦はまだありません）`,
  ratedGames: (total) => `レート戦${count(total)}回`,
  watchRun: "このプレイを見る",
  raceRun: "この記録と競走",
  race: (name) => `${name}と競走`,
};
