import { list } from "../grammar";
import type * as english from "../room";

export const roomText: typeof english.roomText = {
  opening: "ルームに入室中",
  oneMoment: "お待ちください。",
  cannotOpen: "ルームを開けません",
  full: "このルームは満員です",
  started: "試合はもう始まっています",
  arePlaying: (names) => `${list(names)}が対戦中です。`,
  watch: "観戦する",
  toLobby: "ロビーへ",
  playComputer: "CPUと対戦",

  invitation: "招待",
  qrCode: "リンクのQRコード",
  number: "ルーム番号",
  link: "このルームのリンク",
  public: "公開",
  private: "非公開",
  spectators: "観戦者",
  spectatorsPrefix: "観戦者：",
  takeSeat: "参加する",
  you: "あなた",
  away: "離席",

  openChat: "チャットを開く",
  unread: (lines) => `未読${lines}件`,
  chatIsEmpty: "まだ発言はありません。",
  chatIsHeldBack: "観戦者の今の発言は、対戦が終わってからプレイヤーに表示されます。",

  forfeit: {
    question: "降参しますか？",
    effect: "負けになります。",
    ratedEffect: "負けになり、レートが下がります。",
    cancel: "続ける",
    confirm: "降参する",
  },

  result: {
    outcomes: { win: "あなたの勝ち", loss: "あなたの負け", draw: "引き分け" },
    wins: (name) => `${name}の勝ち`,
    noWinner: "勝者なし",
    roomClosed: "ルーム終了",
    expired: "期限切れ",
    void: "結果なし",
    calledOff: "中止",
  },
  endings: {
    played_out: () => "",
    four_in_a_row: () => "4つ並びました",
    full_board: () => "盤面が埋まりました",
    agreed_draw: () => "両者が合意しました",
    forfeit: (names) => `${list(names)}が${names.length === 1 ? "降参" : "退室"}しました`,
    out_of_time: (names) => `${list(names)}の時間切れです`,
    abandoned: (names) =>
      names.length === 1
        ? `${list(names)}の接続が切れ、時間内に戻りませんでした`
        : `${list(names)}が退室しました`,
    aborted: (_, game) =>
      game === "four" ? "2手目の前に終了しました" : "最初のラウンドの前に終了しました",
    expired: () => "だれも戻りませんでした",
    closed: () => "アーケードのホストが閉じたため、無効試合です",
    void: () => "試合が中断されたため、無効試合です",
  },
  closedByHost: "ルームのホストが解散しました",
  queueAgain: "次の相手へ",
  inTournament: "大会",
  toTournament: "大会に戻る",
  noShow: (names) => `${list(names)}が時間内に始めませんでした`,
  closedInTournament: "主催者かアーケードのホストが中止しました",

  rematch: {
    offer: "再戦",
    accept: "受ける",
    decline: "断る",
    goTo: "再戦へ",
    youOffered: "再戦を申し込みました",
    youDeclined: "再戦を断りました",
    offers: (name) => `${name}から再戦の申し込みです`,
    offererLeft: (name) => `${name}は再戦を申し込みましたが、退室しました`,
    declinedBy: (names) => `${list(names)}が再戦を断りました`,
    nobodyLeft: "再戦できる相手がいません",
  },
};
