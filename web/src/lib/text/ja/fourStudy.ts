import type * as english from "../fourStudy";
import { count } from "../grammar";
import { fourText } from "./four";

const { colours, verdict: leadsTo } = fourText;

const forecast = (it: english.Forecast) =>
  it ? `${colours[it.winner]}が${it.moves}手で勝ち` : "引き分け";

export const studyText: typeof english.studyText = {
  noAnswer: "ソルバーが応答しません",
  fetching: "対局を読込中…",
  perfectPlay: (it) => `双方最善なら：${forecast(it)}`,
  analyse: "解析",

  faults: {
    mustBeginWithOne: "番号つきの棋譜は「1.」から始めてください。",
    wrongNumber: (found, expected) => `「${expected}.」のはずの番号が「${found}.」になっています。`,
    wrongCount: (number, moves) => `「${number}.」には${moves === 1 ? 1 : 2}手を書いてください。`,
    cannotFetch: "リンクに棋譜がなく、このファイルからは対局を取得できません。",
    unknownGame: "リンクに棋譜がなく、このアーケードの対局でもありません。",
    otherGame: "別のゲームの試合へのリンクです。",
    unfinished: "その対局はまだ終わっていません。",
  },

  computer: {
    title: "CPUと対戦",
    intro: (side) => `あなたは${colours[side]}、相手はCPUです。`,
    you: "あなた",
    computer: "CPU",
    seatNotes: { first: "先手", second: "後手" },
    youWin: "あなたの勝ち",
    computerWins: "CPUの勝ち",
    thinking: "考え中…",
    hints: "ヒント",
    earlierGame: "前の対局に戻る",
    whoMovesFirst: "どちらが先手？",
    sides: { first: "自分が先手", second: "CPUが先手" },
    levels: {
      beginner: { name: "入門", caption: "入門：リーチをよく見逃す" },
      casual: { name: "初級", caption: "初級：守るけれど、ワナに弱い" },
      club: { name: "中級", caption: "中級：簡単なワナは見抜く" },
      strong: { name: "上級", caption: "上級：6手先まで読む" },
      master: { name: "達人", caption: "達人：10手先まで読む" },
      perfect: { name: "完璧", caption: "完璧：絶対にミスしない" },
    },
    badLink: (fault) => `このリンクからは始められません。${fault.replace(/[.。]$/, "")}。`,
    linkHasNoMoves: "このリンクからは始められません。棋譜がありません。",
    linkIsOver: "このリンクからは始められません。対局が終わっています。",
  },

  analysis: {
    title: "解析",
    solving: "解析中…",
    moves: "棋譜",
    placeholder: "棋譜（例：4453）かリンクを入力",
    playFromHere: "ここから対戦",
    link: "この局面のリンク",
  },

  review: {
    nothingToReview: "検討する対局がありません",
    noMoves: "このリンクには棋譜がありません。",
    openAnalysis: "解析盤を開く",
    solving: "すべての手を解析中…",
    hastened: (move) => `${move}手目で負けが早まりました`,
    decisiveMistake: (move) => `${move}手目が勝負を分けたミス`,
    mistake: (move) => `${move}手目は悪手`,
    explanation: ({ side, played, played_verdict, better, better_verdict }) =>
      `${colours[side]}が打った${played}列目は${leadsTo(played_verdict)}。\n${better}列目なら${leadsTo(better_verdict)}。`,
    noMistakes: "どちらも勝ちや引き分けを逃しませんでした。",
    beforeMove: (move) => `${move}手目の前`,
    tryFromHere: "ここからやり直す",
    graph: "形勢グラフ",
    winning: (side) => `${colours[side]}優勢`,
    move: (move) => `${move}手目`,
    forecastAt: (move, it) => `${move}手目：${forecast(it)}`,
  },

  puzzles: {
    title: "パズル",
    kinds: { easy: "初級", medium: "中級", hard: "上級", fiendish: "超難問", daily: "今日" },
    dailySolved: "今日（正解済み）",
    daily: "今日のパズル",
    dailyOfGrade: (grade) => `今日のパズル：${grade}`,
    numbered: (grade, number) => `${grade} 第${number}問`,
    finding: "パズルを準備中…",
    goal: (winner, moves) => `${colours[winner]}が${moves}手で勝ち`,
    findIt: "勝てる手は1つだけ。見つけよう。",
    keepGoing: "正解！その調子。",
    hint: (column) => `${column}列目に打とう。`,
    wrong: (column) => `${column}列目ではないよ。`,
    wrongBecause: (column, verdict) =>
      ({
        win: `${column}列目でも${leadsTo(verdict)}。でも、もっと早い手があるよ。もう一度。`,
        draw: `${column}列目では引き分け止まり。もう一度。`,
        loss: `${column}列目だと${leadsTo(verdict)}。もう一度。`,
      })[verdict.result],
    solved: "クリア",
    solvedToday: "今日のパズルはクリア済みです。",
    withHelp: "少しだけヒントを使いました。",
    withoutHelp: "すべて自力で見つけました。",
    streak: (days) => `${count(days)}日連続。明日も新しい問題が出ます。`,
    showMove: "答えを見る",
    skip: "パス",
    next: "次の問題",
  },
};
