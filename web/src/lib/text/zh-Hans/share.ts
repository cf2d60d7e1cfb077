import { isolateName } from "../grammar";
import type * as english from "../share";

export const shareText: typeof english.shareText = {
  share: "分享",
  title: "分享成绩",
  picture: "你的成绩图",
  savePicture: "保存图片",
  send: "发送…",
  link: "本局链接",
  beatLink: "挑战链接",
  beatMeans: "打开链接的人会拿到相同的方块，并能看到双方的成绩。",
  makingLink: "正在生成链接…",
  beatThis: "你能超过我吗？",

  toBeat: (name, result) => `超越 ${isolateName(name)}：${result}`,
  samePieces: "你会拿到相同的方块。",
  didNotLoad: "找不到要挑战的成绩。",
  you: "你",
  unfinished: "未完成",
  beaten: "挑战成功",
  notBeaten: "下次加油",
  level: "不相上下",
};
