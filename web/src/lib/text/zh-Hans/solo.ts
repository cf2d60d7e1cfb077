import { count } from "../grammar";
import type * as english from "../solo";

export const soloText: typeof english.soloText = {
  start: "开始",
  playDaily: "每日挑战",
  newGame: "新游戏",
  modes: "模式",
  versus: "对战",
  ranks: "排行",
  download: "下载",
  openReplayFile: "打开回放文件",
  yourBest: (result) => `个人最佳：${result}`,
  newBest: "刷新个人最佳",
  record: "新纪录",
  shortOf: {
    today: (gap, place) => `距今日${place}还差 ${gap}`,
    week: (gap, place) => `距本周${place}还差 ${gap}`,
    all: (gap, place) => `距总榜${place}还差 ${gap}`,
  },
  shortOfBest: (gap) => `距个人最佳还差 ${gap}`,
  betterBy: (gap) => `比之前进步 ${gap}`,
  seconds: (seconds) => `${seconds} 秒`,
  cannotSave: "此浏览器无法保存你的游戏。",

  hints: { label: "提示", hint: "标出电脑会选的落点" },
  computersChoice: "电脑的选择",

  streak: (days) => `${count(days)} 天`,
  daysInARow: (days) => `连续 ${count(days)} 天`,
  dailyUnavailable: { banned: "无法参与", signedOut: "未登录", offline: "无网络" },

  unranked: { short: "不计排行", full: "不计排行" },
  rankedOnSignIn: { short: "登录后计入排行", full: "登录后计入排行" },
  notRanked: {
    linked: { short: "不计排行", full: "不计排行：方块来自链接" },
    banned: { short: "不计排行", full: "不计排行：你已被封禁" },
    signedOut: { short: "不计排行", full: "不计排行：你未登录" },
    refused: { short: "不计排行", full: "不计排行：游戏厅已拒绝" },
    offline: { short: "不计排行", full: "不计排行：无网络" },
  },
  noDaily: {
    banned: { short: "无法挑战", full: "无每日挑战：你已被封禁" },
    signedOut: { short: "无法挑战", full: "无每日挑战：你未登录" },
    refused: { short: "无法挑战", full: "无每日挑战：游戏厅已拒绝" },
    offline: { short: "无法挑战", full: "无每日挑战：无网络" },
  },

  paused: {
    confirmRestart: "再按一次“重开”即放弃本局。",
    confirmRestartWith: (key) => `再按一次“重开”（${key}）即放弃本局。`,
    takenOver: "你接管了一段回放。本局算作练习，不计入排行。",
    unranked: "本局不计入排行。",
    pastDaily: "往日的挑战。",
    daily: "每日挑战。",
    nextGame: (warning) => `下一局 · ${warning}`,
  },

  run: {
    sending: "正在核验成绩…",
    notStored: "成绩尚未提交，此浏览器也无法保存。请不要关闭本页。",
    waiting: "已保存，连上游戏厅后会计入排行。",
    held: "你的登录已失效。本局成绩会保留到你重新登录。",
    refused: (reason) => `未计入排行。${reason}`,
    practice: "练习不计入排行。",
    ownSeed: "不计排行：本局的方块不是游戏厅发的。",
    unfinished: "完成后才能计入排行。",
    tooLong: "本局太长，无法计入排行。",
  },
  rankIn: {
    today: (rank) => `今日第${rank}名`,
    week: (rank) => `本周第${rank}名`,
    all: (rank) => `总榜第${rank}名`,
  },
  rankOn: (rank, date) => `${date} 第${rank}名`,
  stillRanked: (place) => `你仍是${place}`,
  resultToShare: "可分享的成绩",
  dailyOf: (game, date) => `${game} 每日挑战 ${date}`,

  openingReplay: "正在打开回放…",
  backToGame: "返回游戏",
  takeOver: "接管",
  makeLink: "生成链接",
  raceRun: "挑战此成绩",
};
