import type { Side } from "#generated/types/four";
import type * as english from "../four";

const colours: Record<Side, string> = { first: "ピンク", second: "黄色" };

type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell) => `${column}列目の${row}段目`;

export const fourText: typeof english.fourText = {
  colours,
  draw: "引き分け",
  wins: (name) => `${name}の勝ち`,
  toMove: (name) => `${name}の番`,
  yourTurn: "あなたの番",
  undo: "戻す",
  newGame: "最初から",
  review: "検討",
  result: "結果",
  seriesScore: "このルームでの戦績",

  verdict: (verdict) =>
    verdict.result === "draw"
      ? "引き分け"
      : `${verdict.moves}手で${verdict.result === "win" ? "勝ち" : "負け"}`,
  verdictLabels: { win: "勝ちまで", loss: "負けまで", draw: "引分" },

  stepper: {
    start: "最初",
    previous: "前の手",
    next: "次の手",
    last: "最後の手",
    position: (move, total) => `${move}/${total}手目`,
  },

  speech: {
    board: "盤面",
    columns: "列",
    column: (column) => `${column}列目`,
    row: (row) => `${row}段目`,
    columnFacts: (column, facts) => `${column}列目：${facts.join("。")}`,
    full: "いっぱい",
    empty: "空き",
    tokens: (sides) => `下から${sides.map((side) => colours[side]).join("、")}`,
    winningToken: (side) => `${colours[side]}、そろったコマ`,
    cannotMove: "今は打てません。",
    columnIsFull: (column) => `${column}列目はいっぱいです。`,
    boardIsEmpty: "盤面にコマはありません。",
    backToMove: (move) => `${move}手目に戻りました。`,
    onToMove: (move) => `${move}手目。`,
    played: (side, at) => `${colours[side]}が${cell(at)}に打ちました。`,
    winningLine: (cells) => `そろったのは、${cells.map(cell).join("、")}です。`,
  },

  local: {
    title: "2人で対戦",
    seatNotes: { first: "先手", second: "後手" },
    download: "オフライン用にダウンロード",
  },

  lobby: {
    quickPlay: "レート戦。持ち時間は3分、1手ごとに2秒追加。",
    clock: "持ち時間：分＋1手ごとの秒",
    noClock: "なし",
    whoStarts: "先手",
    starters: { creator: "自分", opponent: "相手", random: "ランダム" },
    links: {
      computer: ["CPU対戦", "入門から完璧まで6段階"],
      puzzles: ["パズル", "毎日新しい問題"],
      analysis: ["解析", "すべての手を完全解析"],
      local: ["1台で対戦", "2人で交代に打つ"],
    },
    howToPlay: "遊び方",
    rules:
      "交代で列にコマを落とします。縦・横・ななめのどれかに、先に4つ並べたら勝ち。盤面が埋まったら引き分けです。",
    controls: "列をクリックかタップ。1～7キーや、矢印キーとEnterでも打てます。",
    didYouKnow: "知ってた？",
    anotherFact: "次へ",
    trivia: [
      "このゲームは1988年10月にジェームズ・D・アレンが、その2週間後にビクター・アリスが解明しました。",
      "おたがいに最善をつくすと先手の勝ち。ただし、まん中の列から始めたときだけです。",
      "最善をつくした対局は41手で終わり、盤面には1マスだけ空きが残ります。",
      "まん中のとなりの列から始めると引き分け。それより外側から始めると負けです。",
      "4つの並べ方は69通り。横が24、縦が21、ななめが24通りです。",
      "角のマスを通る並びは3通り。中央の2マスは、それぞれ13通りもあります。",
      "ありうる局面は、全部で4兆5319億8521万9092通りです。",
    ],
  },

  online: {
    waiting: "対戦相手を待っています",
    emptySeat: "空席",
    playsAs: (name, side) => `${name}は${colours[side]}です。`,
    youPlayAs: (side, opponent) => `あなたは${colours[side]}、相手は${opponent}です。`,
    rating: "レート",
    ratingChange: "レート変動",
    yourRating: (rating) => `あなたのレート：${rating}`,
    online: "接続中",
    hasLeft: (name) => `${name}が退室しました。`,
    isBack: (name) => `${name}が戻りました。`,
    secondsLeft: (n) => `残り${n}秒。`,
    moveWithin: (seconds) => `${seconds}秒以内に打たないと中止になります`,
    moveOrLose: (seconds) => `${seconds}秒以内に打たないと負けです`,
    lostIn: (seconds) => `打たなければ、あと${seconds}秒で負けになります`,
    calledOffIn: (seconds) => `打たなければ、あと${seconds}秒で中止になります`,

    actions: {
      offer_draw: "引き分け提案",
      accept_draw: "受ける",
      decline_draw: "断る",
      forfeit: "降参",
      abort: "中止",
      claim_win: "勝ちを確定",
    },
    closeRoom: "ルーム解散",
    youOfferedDraw: "引き分けを提案しました",
    opponentOffersDraw: "相手から引き分けの提案です",
    offersDraw: (name) => `${name}から引き分けの提案です`,
    drawDeclined: "相手に断られました",
    claimIn: (seconds) => `相手が離席中。${seconds}秒後に勝ちを確定できます。`,
    canClaim: "勝ちを確定できます。",
  },
};
