import type * as english from "../common";
import { count, rich } from "../grammar";

export const commonText: typeof english.commonText = {
  siteName: "Plummet",
  tabTitle: (page, site) => `${page} · ${site}`,
  games: { blocks: "Block Fall", sand: "Sandtris", four: "四目並べ" },
  modes: {
    marathon: "マラソン",
    sprint: "スプリント",
    sprint20: "スプリント20",
    sprint100: "スプリント100",
    ultra: "ウルトラ",
    dig: "掘り",
    dig100: "掘り100",
    practice: "練習",
    retro: "レトロ",
    classic: "ノーマル",
    speed: "高速",
    zen: "禅",
    colour: "3分カラー",
    endless: "エンドレスカラー",
    endless_medium: "エンドレス中級",
    endless_hard: "エンドレス上級",
    endless_practice: "エンドレス練習",
    race: "カラーレース",
    daily: "デイリー",
  },

  back: "戻る",
  cancel: "やめる",
  close: "閉じる",
  copied: "コピー済",
  copy: "コピー",
  done: "完了",
  loading: "読込中…",
  play: "遊ぶ",
  playAgain: "もう一度",
  save: "保存",
  tryAgain: "再試行",

  allGames: "ゲーム一覧",
  seeAllGames: "ゲーム一覧へ",
  leaderboards: "ランキング",
  tournaments: "大会",
  lobby: "ロビー",
  menu: "メニュー",
  settings: "設定",
  console: "管理画面",
  yourProfile: "プロフィール",
  onThisDevice: "この端末",
  mute: "消音",
  turnSoundOn: "音を出す",

  loopbackLink: (command) =>
    rich`このリンクはこのパソコンでしか使えません。共有するには、${command} でアーケードを起動してください。`,
  withUnit: (label, unit) => `${label}（${unit}）`,
  outOfRange: (label, min, max, kept) =>
    `「${label}」の範囲は${min}～${max}なので、${kept}のままにします。`,

  ordinal: (rank) => `${count(rank)}位`,
  language: "言語",
  automatic: "自動",
  modelMade: "この翻訳は言語モデルによるもので、誤りを含むことがあります。",

  justNow: "たった今",
  onlineClosed: "オンラインプレイは利用できません",
};
