import { isolateName } from "../grammar";
import type * as english from "../share";

export const shareText: typeof english.shareText = {
  share: "共有",
  title: "結果を共有",
  picture: "結果の画像",
  savePicture: "画像を保存",
  send: "送る…",
  link: "このゲームのリンク",
  beatLink: "挑戦用リンク",
  beatMeans: "リンクを開いた人は同じピースで遊び、2人の結果を比べられます。",
  makingLink: "リンクを作成中…",
  beatThis: "この記録、超えられる？",

  toBeat: (name, result) => `${isolateName(name)}に挑戦：${result}`,
  samePieces: "同じピースが配られます。",
  didNotLoad: "挑戦する記録が見つかりませんでした。",
  you: "あなた",
  unfinished: "未完了",
  beaten: "記録を超えた！",
  notBeaten: "今回は届かず",
  level: "同記録",
};
