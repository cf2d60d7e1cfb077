import { count } from "../grammar";
import type * as english from "../tournamentTerms";
import { commonText } from "./common";

export const termsText: typeof english.termsText = {
  formats: {
    arena: "アリーナ",
    swiss: "スイス式",
    round_robin: "総当たり",
    knockout: "勝ち抜き",
    contest: "記録会",
  },
  contestOf: (mode) => `${mode}記録会`,
  bestOf: (games) => `${games}番勝負`,
  withBots: "ボット参加可",
  meetTwice: "2回総当たり",
  players: (total) => `${count(total)}人`,
  lines: (total) => `${count(total)}ライン`,
  wonBy: (name) => `優勝：${name}`,
  place: (rank, total) => `${count(total)}人中${commonText.ordinal(rank)}`,
  older: "以前の大会",
  enter: "参加",
  watch: "観戦",
  results: "結果",

  notice: {
    label: "参加中の大会",
    open: "開く",
    play: "開始",
    dismiss: "閉じる",
    gameIsOn: (name, opponent) => `${name}：${opponent}との対戦が始まっています`,
    contestIsOn: (name) => `「${name}」開催中`,
    paused: (name) => `「${name}」で休憩中です`,
    over: (name) => `「${name}」は終了しました`,
    waiting: (name) => `「${name}」に参加中。次の対戦には自動で移動します`,
  },
};
