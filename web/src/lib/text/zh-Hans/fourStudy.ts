import type * as english from "../fourStudy";
import { count } from "../grammar";
import { fourText } from "./four";

const { colours } = fourText;

const forecast = (it: english.Forecast) =>
  it ? `${colours[it.winner]} ${it.moves} 步获胜` : "和棋";
const leadsTo: typeof fourText.verdict = (it) =>
  it.result === "draw" ? "会和棋" : `会在 ${it.moves} 步后${it.result === "win" ? "获胜" : "落败"}`;

export const studyText: typeof english.studyText = {
  noAnswer: "求解器没有响应",
  fetching: "正在获取对局…",
  perfectPlay: (it) => `双方最佳应对：${forecast(it)}`,
  analyse: "分析",

  // Each has its own full stop, since `sentence` would add a Latin one.
  faults: {
    mustBeginWithOne: "带编号的棋谱必须从“1.”开始。",
    wrongNumber: (found, expected) => `编号“${found}.”应为“${expected}.”。`,
    wrongCount: (number, moves) => `“${number}.”后面应有${moves === 1 ? "一" : "两"}步棋。`,
    cannotFetch: "链接中没有棋谱，此文件也无法获取对局。",
    unknownGame: "链接中没有棋谱，也不是本游戏厅的对局。",
    otherGame: "这是另一款游戏的比赛链接。",
    unfinished: "这盘棋还没下完。",
  },

  computer: {
    title: "人机对弈",
    intro: (side) => `你是${colours[side]}，对手是电脑。`,
    you: "你",
    computer: "电脑",
    seatNotes: { first: "先手", second: "后手" },
    youWin: "你赢了",
    computerWins: "电脑获胜",
    thinking: "思考中…",
    hints: "提示",
    earlierGame: "回到之前的对局",
    whoMovesFirst: "谁先下",
    sides: { first: "你先下", second: "电脑先下" },
    levels: {
      beginner: { name: "入门", caption: "入门：常常看漏三连" },
      casual: { name: "休闲", caption: "休闲：会堵，但容易中计" },
      club: { name: "棋友", caption: "棋友：能识破简单的陷阱" },
      strong: { name: "高手", caption: "高手：能算六步" },
      master: { name: "大师", caption: "大师：能算十步" },
      perfect: { name: "完美", caption: "完美：从不犯错" },
    },
    badLink: (fault) => `无法从该链接接着下：${fault.replace(/。$/, "")}。`,
    linkHasNoMoves: "无法从该链接接着下：其中没有棋谱。",
    linkIsOver: "无法从该链接接着下：对局已经结束。",
  },

  analysis: {
    title: "分析",
    solving: "求解中…",
    moves: "棋谱",
    placeholder: "输入棋谱（如 4453）或粘贴链接",
    playFromHere: "从这里接着下",
    link: "此局面的链接",
  },

  review: {
    nothingToReview: "没有可复盘的对局",
    noMoves: "此链接中没有棋谱。",
    openAnalysis: "打开分析棋盘",
    solving: "正在逐步求解…",
    hastened: (move) => `第 ${move} 步加速了败局`,
    decisiveMistake: (move) => `第 ${move} 步是败着`,
    mistake: (move) => `第 ${move} 步是失误`,
    explanation: ({ side, played, played_verdict, better, better_verdict }) =>
      `${colours[side]}下了第 ${played} 列，${leadsTo(played_verdict)}。\n改下第 ${better} 列则${leadsTo(better_verdict)}。`,
    noMistakes: "双方都没有错失胜机或和棋的机会。",
    beforeMove: (move) => `第 ${move} 步之前`,
    tryFromHere: "从这里重下",
    graph: "胜负走势",
    winning: (side) => `${colours[side]}胜势`,
    move: (move) => `第 ${move} 步`,
    forecastAt: (move, it) => `第 ${move} 步：${forecast(it)}`,
  },

  puzzles: {
    title: "残局",
    kinds: { easy: "简单", medium: "中等", hard: "困难", fiendish: "烧脑", daily: "每日" },
    dailySolved: "每日，已解出",
    daily: "每日残局",
    dailyOfGrade: (grade) => `每日残局：${grade}`,
    numbered: (grade, number) => `${grade}残局 ${number}`,
    finding: "正在找题…",
    goal: (winner, moves) => `${colours[winner]} ${moves} 步获胜`,
    findIt: "只有一种下法能赢，把它找出来。",
    keepGoing: "对了，继续。",
    hint: (column) => `下第 ${column} 列。`,
    wrong: (column) => `不是第 ${column} 列。`,
    wrongBecause: (column, verdict) =>
      ({
        win: `下第 ${column} 列${leadsTo(verdict)}，但还有更快的。再试试。`,
        draw: `下第 ${column} 列只能和棋。再试试。`,
        loss: `下第 ${column} 列${leadsTo(verdict)}。再试试。`,
      })[verdict.result],
    solved: "已解出",
    solvedToday: "你今天已经解出这道题了。",
    withHelp: "用了一点提示。",
    withoutHelp: "每一步都找对了。",
    streak: (days) => `已连续 ${count(days)} 天。明天还有新题。`,
    showMove: "看答案",
    skip: "跳过",
    next: "下一题",
  },
};
