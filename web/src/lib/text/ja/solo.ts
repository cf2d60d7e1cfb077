import { count } from "../grammar";
import type * as english from "../solo";

export const soloText: typeof english.soloText = {
  start: "開始",
  playDaily: "デイリーに挑戦",
  newGame: "最初から",
  modes: "モード",
  versus: "対戦",
  ranks: "順位",
  download: "端末に保存",
  openReplayFile: "リプレイを開く",
  yourBest: (result) => `自己ベスト：${result}`,
  newBest: "自己ベスト更新",
  record: "新記録",
  shortOf: {
    today: (gap, place) => `今日の${place}まであと${gap}`,
    week: (gap, place) => `今週の${place}まであと${gap}`,
    all: (gap, place) => `歴代${place}まであと${gap}`,
  },
  shortOfBest: (gap) => `自己ベストまであと${gap}`,
  betterBy: (gap) => `記録を${gap}更新`,
  seconds: (seconds) => `${seconds}秒`,
  cannotSave: "このブラウザではゲームを保存できません。",

  hints: { label: "ヒント", hint: "CPUならどこに置くかを表示" },
  computersChoice: "CPUのおすすめ",

  streak: (days) => `${count(days)}日`,
  daysInARow: (days) => `${count(days)}日連続`,
  dailyUnavailable: { banned: "利用不可", signedOut: "未ログイン", offline: "接続なし" },

  unranked: { short: "順位対象外", full: "ランキング対象外" },
  rankedOnSignIn: { short: "ログイン後に順位登録", full: "ログイン後にランキング登録" },
  notRanked: {
    linked: { short: "順位対象外", full: "ランキング対象外：リンクのピース" },
    banned: { short: "順位対象外", full: "ランキング対象外：入場禁止中" },
    signedOut: { short: "順位対象外", full: "ランキング対象外：未ログイン" },
    refused: { short: "順位対象外", full: "ランキング対象外：アーケードが拒否" },
    offline: { short: "順位対象外", full: "ランキング対象外：接続なし" },
  },
  noDaily: {
    banned: { short: "利用不可", full: "デイリー不可：入場禁止中" },
    signedOut: { short: "利用不可", full: "デイリー不可：未ログイン" },
    refused: { short: "利用不可", full: "デイリー不可：アーケードが拒否" },
    offline: { short: "利用不可", full: "デイリー不可：接続なし" },
  },

  paused: {
    confirmRestart: "もう一度リトライを押すと、このゲームをあきらめます。",
    confirmRestartWith: (key) => `もう一度リトライ（${key}）を押すと、このゲームをあきらめます。`,
    takenOver: "リプレイの続きを操作しています。練習なのでランキング対象外です。",
    unranked: "このゲームはランキング対象外です。",
    pastDaily: "過去のデイリーチャレンジです。",
    daily: "デイリーチャレンジです。",
    nextGame: (warning) => `次のゲーム · ${warning}`,
  },

  run: {
    sending: "記録を確認中…",
    notStored: "まだ送信できず、このブラウザにも保存できません。ページを開いたままにしてください。",
    waiting: "保存しました。アーケードにつながるとランキングに登録されます。",
    held: "ログアウトされました。この記録はログインするまで保管されます。",
    refused: (reason) => `ランキング対象外。${reason}`,
    practice: "練習：ランキング対象外。",
    ownSeed: "ランキング対象外：アーケードが配ったピースではありません。",
    unfinished: "ランキングに載るのは完走した記録だけです。",
    tooLong: "長すぎてランキングに登録できません。",
  },
  rankIn: {
    today: (rank) => `今日${count(rank)}位`,
    week: (rank) => `今週${count(rank)}位`,
    all: (rank) => `歴代${count(rank)}位`,
  },
  rankOn: (rank, date) => `${date}の${count(rank)}位`,
  stillRanked: (place) => `順位は変わらず ${place}`,
  resultToShare: "共有用の結果",
  dailyOf: (game, date) => `${game} デイリー ${date}`,

  openingReplay: "リプレイを読込中…",
  backToGame: "ゲームに戻る",
  takeOver: "続きを操作",
  makeLink: "リンク作成",
  raceRun: "この記録と競走",
};
