import type * as english from "../entry";
import { rich } from "../grammar";

export const entryText: typeof english.entryText = {
  join: "加入",
  codeTitle: "输入入场码",
  codeHint: "入场码在管理员的屏幕上。",
  code: "入场码",
  next: "继续",
  codeChanged: "入场码已更换，请输入新的。",
  tooManyCodes: "入场码不对，而且这里已经试过很多次了。请核对一下，或扫描二维码。",
  closedTitle: "入口已关闭",
  closedHint: "管理员暂时不让新玩家进入。入口开放后，本页会自动更新。",
  welcome: "欢迎",
  welcomeHint: "游戏厅会为你起一个名字。",

  nameTitle: "你叫什么名字？",
  nameHint: "其他人会在成绩榜上看到它。",
  yourName: "你的名字",
  pickTitle: "找到你的名字",
  pickHint: "如果名字被别人选走了，或者找不到，请告诉管理员。",
  search: "搜索名单",
  taken: "已选走",
  noMatch: "没有匹配的名字。",
  areYou: (name) => rich`你是 ${name} 吗？`,
  pickIsFinal: "选定后只有管理员能修改。",
  thatIsMe: "对，是我",
  pickAgain: "不是，返回",

  beenHere: "以前来过？",
  signInNote: "如果没有密码或忘了密码，请向管理员要一个找回链接。",

  checking: "正在验证链接",
  oneMoment: "请稍候…",
  linkFailed: "此链接无效",
  noSuchLink: "游戏厅没有生成过这个链接。请检查是否复制完整。",
  hostTitle: "成为管理员",
  hostDetail: "这个浏览器将用来管理游戏厅：放行玩家、维持秩序、修改设置。链接只能使用一次。",
  becomeHost: "打开控制台",
  rescueTitle: "欢迎回来",
  rescueDetail: (name) => `此链接会让这个浏览器以 ${name} 的身份登录，只能使用一次。`,
  replaces: (name) => `当前登录的 ${name} 将从这个浏览器退出。`,
  signInAs: (name) => `登录为 ${name}`,
};
