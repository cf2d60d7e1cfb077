import { LIMITS } from "#generated/types/constants";
import { count, rich } from "../grammar";
import type * as english from "../players";

export const playersText: typeof english.playersText = {
  player: "玩家",
  rename: "改名",
  noProfile: "没有可显示的资料",
  seeLeaderboards: "查看排行榜",

  dailyStreak: (days) => `每日挑战连续 ${count(days)} 天`,
  noRuns: "还没有计入排行的成绩。",
  rank: (rank) => `#${rank}`,
  lastRuns: (mode, runs) => `${mode}：最近 ${runs} 局`,
  watchBest: (mode) => `观看最佳回放：${mode}`,
  recentRuns: "最近成绩",
  dailyRun: (mode) => `每日${mode}`,
  showMore: "显示更多",
  trend: "趋势",
  resultTrend: "成绩",
  trends: {
    pieces_per_second: { short: "速度", full: "每秒块数" },
    keys_per_piece: { short: "按键", full: "每块按键数" },
    finesse: { short: "极简", full: "极简率" },
    attack_per_minute: { short: "攻击", full: "每分钟攻击" },
  },
  noChart: "玩满两局后会显示进步曲线。",
  chart: (first, last, best) => `从 ${first} 到 ${last}，最佳 ${best}`,

  versus: (game) => `${game} 对战`,
  matches: (game) => `${game} 比赛`,
  history: "战绩",
  rating: "等级分",
  ratedGames: "积分赛场数",
  noGames: "还没有完成的对局。快速匹配的对局会计入等级分。",
  olderGames: "更早的对局",
  outcomes: { win: "胜", loss: "负", draw: "平", none: "无结果" },

  account: "账号",
  signsInAs: (login) => rich`你可以在任何设备上用“${login}”登录。`,
  isGuest: "你目前是这个浏览器上的游客。设置密码后，就能在别处使用同一账号。",
  addPassword: "设置密码",
  addPasswordNote: "忘了密码可以请管理员帮你找回账号。其他人看不到你的登录名。",
  changePassword: "修改密码",
  changePasswordNote: "忘了密码可以请管理员帮你找回账号。你的其他设备将退出登录。",
  rescuedNote: "账号已找回。现在设置密码，下次就能自己登录。你的其他设备将退出登录。",
  login: "登录名",
  password: "密码",
  currentPassword: "当前密码",
  newPassword: `新密码（至少 ${LIMITS.shortestPassword} 个字符）`,
  signIn: "登录",
  signInNote: "当前的游客身份及其对局和成绩不会带入账号。",
  signOut: "退出登录",
  downloadData: "下载我的数据",
  deleteData: "删除我的数据",
  deleteTitle: "要删除你的数据吗？",
  deleteNote: (name) =>
    rich`这将删除账号 ${name}。你的名字、成绩、回放、等级分和聊天记录都会被清除，未完成的对局视为放弃。对手仍会保留与你的对局，但不显示你的名字。此操作无法撤销。`,
  deleteForGood: "永久删除",

  signedOut: "你的登录已失效",
  passwordChanged: (name) =>
    rich`${name} 的密码可能已在其他设备上修改。成绩和未完成的游戏会保留在这里，等你重新登录。`,
  playAsGuest: "以游客身份玩",
  guestForgotten: (name) =>
    rich`游戏厅已认不出这个浏览器上的游客 ${name}，可能是 Cookie 被清除了。本设备上的最佳成绩和未完成的游戏仍会保留，但不计入排行。`,
  askForRescue: "想找回这个身份，请向管理员要一个找回链接。",
  becomeNewGuest: "以新游客身份继续",
};
