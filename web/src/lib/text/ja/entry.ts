import type * as english from "../entry";
import { rich } from "../grammar";

export const entryText: typeof english.entryText = {
  join: "参加",
  codeTitle: "入場コードを入力",
  codeHint: "ホストの画面に出ています。",
  code: "入場コード",
  next: "次へ",
  codeChanged: "コードが変わりました。新しいコードを入力してください。",
  tooManyCodes:
    "コードがちがいます。ここから何度も入力されています。コードを確かめるか、QRコードを読み取ってください。",
  closedTitle: "入口は閉まっています",
  closedHint: "今は新しく入場できません。入口が開くと、このページが切り替わります。",
  welcome: "ようこそ",
  welcomeHint: "名前はアーケードが自動でつけます。",

  nameTitle: "あなたの名前は？",
  nameHint: "スコアといっしょに、みんなに表示されます。",
  yourName: "名前",
  pickTitle: "自分の名前を探そう",
  pickHint: "ほかの人に使われていたり、見つからなかったりしたら、ホストに伝えてください。",
  search: "名簿を検索",
  taken: "使用中",
  noMatch: "あてはまる名前がありません。",
  areYou: (name) => rich`${name}さんですか？`,
  pickIsFinal: "あとから変更できるのはホストだけです。",
  thatIsMe: "はい、そうです",
  pickAgain: "いいえ、戻る",

  beenHere: "前にも来た？",
  signInNote: "パスワードがないときや忘れたときは、ホストに復旧リンクをもらってください。",

  checking: "リンクを確認中",
  oneMoment: "お待ちください…",
  linkFailed: "このリンクは使えません",
  noSuchLink: "このアーケードのリンクではありません。最後までコピーできているか確かめてください。",
  hostTitle: "ホストになる",
  hostDetail:
    "このブラウザでアーケードを運営します。入場やマナーの管理、設定の変更ができます。リンクは1回だけ使えます。",
  becomeHost: "管理画面を開く",
  rescueTitle: "おかえりなさい",
  rescueDetail: (name) => `このブラウザで${name}としてログインします。リンクは1回だけ使えます。`,
  replaces: (name) => `今ログインしている${name}は、このブラウザからログアウトされます。`,
  signInAs: (name) => `${name}でログイン`,
};
