import type * as english from "../challenges";
import { count } from "../grammar";

export const challengeText: typeof english.challengeText = {
  challenge: "挑戦する",
  challengePlayer: (name) => `${name}に挑戦`,

  dialog: {
    game: "ゲーム",
    clock: "持ち時間",
    noClock: "なし",
    firstTo: "先取本数",
    rated: "レート戦",
    neverRated: "ボットとの対戦ではレートは変わりません。",
    notHere: "相手は今いません。挑戦状は3分間有効です。",
    send: "挑戦状を送る",
    muted: "ホストにミュートされているため、挑戦できません。",
    gone: "このプレイヤーはもうここでは遊べません。",
  },

  notice: {
    label: "挑戦状",
    incoming: (name, terms) => `${name}から挑戦状：${terms}`,
    andMore: (news, others) => `${news}（ほか${count(others)}件）`,
    outgoing: (name) => `${name}の返事を待っています`,
    accepted: (name) => `${name}が挑戦を受けました`,
    pauseToAnswer: "ポーズして返事",
    accept: "受ける",
    decline: "断る",
    mute: (name) => `${name}をミュート`,
    withdraw: "取り消す",
  },

  declined: (name) => `${name}が挑戦を断りました。`,
  declinedFor: {
    busy: (name) => `${name}はほかのゲームをプレイ中です。`,
    other_game: (name) => `${name}はそのゲームをプレイしません。`,
  },
  expired: (name) => `${name}から返事がありませんでした。`,

  headToHead: {
    heading: "この相手との戦績",
    none: "この相手との対戦結果はまだありません。",
    record: (wins, draws, losses) => `${count(wins)}勝 ${count(losses)}敗 ${count(draws)}分`,
    isBot: "これはボットです。ランキングは別で、対戦してもレートは変わりません。",
  },

  addBot: { title: "ボットを追加", level: "レベル", add: "追加" },
};
