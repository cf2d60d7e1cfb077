import type * as english from "../contest";

export const contestText: typeof english.contestText = {
  standings: "排名",
  getReady: "准备",
  rules: (mode, tries, minutes) =>
    tries === 1
      ? `${mode}，所有人的方块顺序相同。你只有一次机会，限时 ${minutes} 分钟。`
      : `${mode}，所有人的方块顺序相同。${minutes} 分钟内有 ${tries} 次机会，取最好成绩。`,
  tryOf: (number, tries) => `第 ${number}/${tries} 次`,
  timeLeft: (time) => `剩余 ${time}`,
  clockRuns: "比赛仍在计时。",
  endTry: "结束本次尝试",
  nextTry: (left) => `再试（剩 ${left} 次）`,
  yourBest: "个人最佳",

  noTriesLeft: "机会已用完",
  tryOver: "本次结束",
  timeIsUp: "时间到",
  sending: "正在提交成绩…",
  notSent: "成绩还没提交成功，正在重试。",
  wentOnElsewhere: "本次尝试已在另一个标签页继续，这里显示的是那边的进度。",
};
