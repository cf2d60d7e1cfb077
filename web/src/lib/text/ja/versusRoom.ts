import type * as english from "../versusRoom";

export const versusRoomText: typeof english.versusRoomText = {
  lobby: {
    quickPlay: (wins) => `1対1のレート戦。${wins}本先取。`,
    seats: "人数",
    links: { computer: ["CPU対戦", "6段階。オフラインでもOK"], solo: ["ソロ", "全モードを1人で"] },
    guide: {
      blocks: [
        [
          "攻撃",
          "ピースは全員同じ。ダブルで1段、トリプルで2段、クアッドで4段のおじゃまを送ります。Tスピンは消した段数の2倍。コンボ、BtoB、パフェでさらに増えます。",
        ],
        [
          "防御",
          "盤面の横のゲージがおじゃまの予告です。自分の攻撃はまず相殺に使われ、ラインを消さずに置いたときだけ、おじゃまがせり上がります。最後まで残った人がラウンドの勝者です。",
        ],
      ],
      sand: [
        [
          "攻撃",
          "消した段は灰色の砂になって、相手に降り注ぎます。続けて消してコンボをつなぐと、送る量は最大3倍に。",
        ],
        [
          "防御",
          "灰色の砂が降る場所は、3秒前に矢印で予告されます。それまでに消せば相殺できます。砂はだんだん湿り、上限の線も下がってくるので、平らに積みましょう。",
        ],
      ],
    },
  },

  waiting: {
    readyToStart: "準備OK",
    chat: "ルームチャット",
    howToPlay: "遊び方",
    controls: "操作方法",
    players: "参加者",
    playerCount: (players, seats) => `参加者：${players}/${seats}人`,
    host: "ホスト",
    remove: (name) => `${name}を外す`,
    setUp: (name) => `${name}のチームとハンデ`,
    matchesWon: (matches) => `${matches}勝`,
    oneTeam: "全員が同じチームです。だれかを別のチームに移してください。",
    projector: "投影画面",
    start: "開始",
    addBot: "ボット追加",
    add: "追加",
    leave: "退室",
    inviteSomeone: "友だちを招待するか、ボットを追加しよう。",
    waitingFor: (host) => `${host}が開始するのを待っています。`,
    removed: "ホストによって、この試合から外されました。観戦はできます。",
  },

  yourMatchIsOn: "試合が進行中です",
  matchOf: (game) => `${game}の試合`,
  forfeit: "降参",
  matchOver: "試合終了",
  restarting: "アーケード再起動中…",
  reconnecting: "再接続中…",
  moveOrLose: "操作しないと負け",
  waitingForPlayers: "プレイヤー待ち",
  inAnotherTab: "別のタブでプレイ中",
  playedOn: "不在の間も進行しました",
  boardCorrected: "盤面を補正しました",
  awayFor: (secondsLeft) => `離席 ${secondsLeft}`,
  left: "退室",
  noScreen: "投影画面があるのは、Block FallとSandtrisのルームだけです。",
  runningScore: "このルームでの勝利数",
  replay: "リプレイ",
  newMatch: "新しい試合",
};
