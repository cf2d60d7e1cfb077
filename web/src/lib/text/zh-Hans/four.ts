import type * as english from "../four";

const colours: typeof english.fourText.colours = { first: "粉方", second: "黄方" };
const tokens: typeof colours = { first: "粉子", second: "黄子" };

type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell) => `第 ${column} 列第 ${row} 行`;

export const fourText: typeof english.fourText = {
  colours,
  draw: "和棋",
  wins: (name) => `${name} 获胜`,
  toMove: (name) => `轮到 ${name}`,
  yourTurn: "轮到你了",
  undo: "悔棋",
  newGame: "新对局",
  review: "复盘",
  result: "结果",
  seriesScore: "本房间比分",

  verdict: (verdict) =>
    verdict.result === "draw"
      ? "和棋"
      : `${verdict.moves} 步${verdict.result === "win" ? "获胜" : "落败"}`,
  verdictLabels: { win: "必胜", loss: "必败", draw: "和棋" },

  stepper: {
    start: "开局",
    previous: "上一步",
    next: "下一步",
    last: "最后一步",
    position: (move, total) => `第 ${move}/${total} 步`,
  },

  speech: {
    board: "棋盘",
    columns: "各列",
    column: (column) => `第 ${column} 列`,
    row: (row) => `第 ${row} 行`,
    columnFacts: (column, facts) => `第 ${column} 列：${facts.join("；")}`,
    full: "已满",
    empty: "空",
    tokens: (sides) => `从下往上依次是${sides.map((side) => tokens[side]).join("、")}`,
    winningToken: (side) => `${tokens[side]}，在获胜连线上`,
    cannotMove: "现在不能落子。",
    columnIsFull: (column) => `第 ${column} 列已满。`,
    boardIsEmpty: "棋盘是空的。",
    backToMove: (move) => `退回第 ${move} 步。`,
    onToMove: (move) => `第 ${move} 步。`,
    played: (side, at) => `${colours[side]}下在${cell(at)}。`,
    winningLine: (cells) => `获胜连线是${cells.map(cell).join("；")}。`,
  },

  local: {
    title: "双人对弈",
    seatNotes: { first: "先手", second: "后手" },
    download: "下载后离线玩",
  },

  lobby: {
    quickPlay: "积分赛，每方三分钟，每步加两秒。",
    clock: "计时：分钟 + 每步加秒",
    noClock: "不限",
    whoStarts: "谁先下",
    starters: { creator: "我", opponent: "对手", random: "随机" },
    links: {
      computer: ["人机对弈", "六档难度，直至完美"],
      puzzles: ["残局", "每天一道新题"],
      analysis: ["分析", "算清每一步"],
      local: ["同屏对弈", "两人轮流落子"],
    },
    howToPlay: "玩法",
    rules: "双方轮流把棋子投入一列。先在横、竖或斜向连成四子的一方获胜。棋盘下满则为和棋。",
    controls: "点击一列、按数字键 1 到 7，或使用方向键和回车。",
    didYouKnow: "你知道吗？",
    anotherFact: "换一条",
    trivia: [
      "1988 年 10 月，James D. Allen 破解了四子棋；两周后，Victor Allis 也完成了破解。",
      "双方都不犯错时先手必胜，但第一步必须下在正中一列。",
      "一盘完美的对局有 41 步，最后棋盘上只剩一个空格。",
      "第一步下在中间列的两旁会和棋，再往外下就会输。",
      "连成四子共有 69 种方式：横向 24 种，竖向 21 种，斜向 24 种。",
      "角上的格子只有 3 条连线经过，而正中的两格各有 13 条。",
      "棋盘上可能出现 4,531,985,219,092 种不同的局面。",
    ],
  },

  online: {
    waiting: "等待对手",
    emptySeat: "空位",
    playsAs: (name, side) => `${name} 是${colours[side]}。`,
    youPlayAs: (side, opponent) => `你是${colours[side]}，对手是 ${opponent}。`,
    rating: "等级分",
    ratingChange: "等级分变化",
    yourRating: (rating) => `你的等级分：${rating}`,
    online: "在线",
    hasLeft: (name) => `${name} 离开了房间。`,
    isBack: (name) => `${name} 回来了。`,
    secondsLeft: (n) => `还剩 ${n} 秒。`,
    moveWithin: (seconds) => `请在 ${seconds} 秒内落子，否则对局取消`,
    moveOrLose: (seconds) => `请在 ${seconds} 秒内落子，否则判负`,
    lostIn: (seconds) => `再不落子，${seconds} 秒后判负`,
    calledOffIn: (seconds) => `再不落子，${seconds} 秒后对局取消`,

    actions: {
      offer_draw: "求和",
      accept_draw: "同意",
      decline_draw: "拒绝",
      forfeit: "认输",
      abort: "中止",
      claim_win: "申请判胜",
    },
    closeRoom: "关闭房间",
    youOfferedDraw: "你已提出和棋",
    opponentOffersDraw: "对手请求和棋",
    offersDraw: (name) => `${name} 请求和棋`,
    drawDeclined: "对手拒绝了和棋",
    claimIn: (seconds) => `对手已离开，${seconds} 秒后可申请判胜。`,
    canClaim: "你可以申请判胜了。",
  },
};
