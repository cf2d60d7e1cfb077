import type * as english from "../play";

export const playText: typeof english.playText = {
  board: "场地",
  next: "预览",
  score: "得分",
  best: "最佳",
  level: "等级",
  time: "时间",
  pieces: "块数",
  mode: "模式",
  piecesPerSecond: "PPS",
  timeUp: "时间到",

  go: "开始",
  levelReached: (level) => `等级 ${level}`,
  rowsBlocked: (rows) => `抵消 ${rows}`,
  rowsSent: (rows) => `攻击 ${rows}`,

  continue: "继续",
  pause: "暂停",
  paused: "已暂停",
  stopped: "已停止",
  resume: "继续",
  resumeGame: "继续游戏",
  restart: "重开",
  result: "结果",

  closeReplay: "关闭回放",
  replayDidNotOpen: "无法打开回放",
  replayLink: "此回放的链接",
};
