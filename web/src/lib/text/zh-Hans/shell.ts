import type * as english from "../shell";

export const shellText: typeof english.shellText = {
  loading: "加载中",
  loadFailed: "页面加载失败",
  checkConnection: (cause) => `请检查网络连接。（${cause}）`,
  notFound: "这里空空如也",
  notFoundAdvice: "这个地址不是游戏，也不是房间。如果有人邀请你，输入房间号即可。",

  anotherPlayer: "玩家已切换",
  anotherPlayerDetail: (name) => `这个浏览器现在登录的是 ${name}。刚才的页面属于上一位玩家。`,
  signedOutElsewhere: "你已退出登录",
  signedOutElsewhereDetail: "现在没有人登录。刚才的页面属于上一位玩家。",
  continue: "继续",

  banned: "你已无法进入本游戏厅",
  gameClosed: (game) => `${game} 已关闭`,
  gameClosedDetail: "管理员暂时关闭了这款游戏。未完成的进度会保留，重新开放后本页会自动恢复。",
  eyesUp: "请抬头！",
  pausedByHost: "管理员已让全员暂停。计时已停止，你的游戏会等你回来。",
  resumeEveryone: "全员继续",
  getReady: "准备",

  savedRunRanked: (mode, result) => `你保存的成绩已计入排行：${mode} ${result}`,
  savedRunRefused: (reason) => `你保存的成绩未计入排行。${reason}`,
};
