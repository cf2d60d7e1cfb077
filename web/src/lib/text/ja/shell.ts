import type * as english from "../shell";

export const shellText: typeof english.shellText = {
  loading: "読込中",
  loadFailed: "ページを読み込めませんでした",
  checkConnection: (cause) => `接続を確認してください。（${cause}）`,
  notFound: "何もありません",
  notFoundAdvice:
    "このアドレスにゲームやルームはありません。招待されたのなら、ルーム番号でも入れます。",

  anotherPlayer: "プレイヤーが変わりました",
  anotherPlayerDetail: (name) =>
    `このブラウザは今、${name}でログインしています。開いていたページは前のプレイヤーのものです。`,
  signedOutElsewhere: "ログアウトしました",
  signedOutElsewhereDetail:
    "今はだれもログインしていません。開いていたページは前のプレイヤーのものです。",
  continue: "続ける",

  banned: "このアーケードには入場できません",
  gameClosed: (game) => `${game}は休止中です`,
  gameClosedDetail:
    "ホストが一時的に休止しています。途中のゲームは保存され、再開されるとこのページは自動で開きます。",
  eyesUp: "はい、注目！",
  pausedByHost:
    "ホストが全員を一時停止しました。時間は止まっていて、ゲームは続きから再開できます。",
  resumeEveryone: "全員を再開",
  getReady: "よーい",

  savedRunRanked: (mode, result) => `保存していた記録をランキングに登録しました：${mode} ${result}`,
  savedRunRefused: (reason) => `保存していた記録はランキングに登録されませんでした。${reason}`,
};
