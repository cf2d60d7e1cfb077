import type * as english from "../play";

export const playText: typeof english.playText = {
  board: "盤面",
  next: "NEXT",
  score: "スコア",
  best: "ベスト",
  level: "レベル",
  time: "タイム",
  pieces: "ピース",
  mode: "モード",
  piecesPerSecond: "PPS",
  timeUp: "時間切れ",

  go: "GO!",
  levelReached: (level) => `レベル${level}`,
  rowsBlocked: (rows) => `${rows}段相殺`,
  rowsSent: (rows) => `${rows}段攻撃`,

  continue: "続ける",
  pause: "ポーズ",
  paused: "ポーズ中",
  stopped: "停止中",
  resume: "再開",
  resumeGame: "ゲームを再開",
  restart: "リトライ",
  result: "結果",

  closeReplay: "リプレイを閉じる",
  replayDidNotOpen: "リプレイを開けませんでした",
  replayLink: "このリプレイのリンク",
};
