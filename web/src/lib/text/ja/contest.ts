import type * as english from "../contest";

export const contestText: typeof english.contestText = {
  standings: "順位表",
  getReady: "よーい",
  rules: (mode, tries, minutes) =>
    tries === 1
      ? `全員同じピースで「${mode}」。挑戦は${minutes}分以内に1回だけです。`
      : `全員同じピースで「${mode}」。${minutes}分以内に${tries}回挑戦でき、ベスト記録で競います。`,
  tryOf: (number, tries) => `挑戦 ${number}/${tries}`,
  timeLeft: (time) => `残り${time}`,
  clockRuns: "記録会の時間は止まりません。",
  endTry: "この挑戦を終了",
  nextTry: (left) => `次の挑戦（残り${left}回）`,
  yourBest: "自己ベスト",

  noTriesLeft: "残り回数なし",
  tryOver: "挑戦終了",
  timeIsUp: "時間切れ",
  sending: "記録を送信中…",
  notSent: "記録を送信できていません。再試行中です。",
  wentOnElsewhere: "この挑戦は別のタブで続けられたため、そちらの状態を表示しています。",
};
