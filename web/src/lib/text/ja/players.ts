import { LIMITS } from "#generated/types/constants";
import { count, rich } from "../grammar";
import type * as english from "../players";

export const playersText: typeof english.playersText = {
  player: "プレイヤー",
  rename: "名前変更",
  noProfile: "プロフィールがありません",
  seeLeaderboards: "ランキングを見る",

  dailyStreak: (days) => `デイリー${count(days)}日連続`,
  noRuns: "ランキングの記録はまだありません。",
  rank: (rank) => `${count(rank)}位`,
  lastRuns: (mode, runs) => `${mode}：直近${runs}回`,
  watchBest: (mode) => `${mode}のベストを見る`,
  recentRuns: "最近のプレイ",
  dailyRun: (mode) => `デイリー ${mode}`,
  showMore: "もっと見る",
  trend: "推移",
  resultTrend: "記録",
  trends: {
    pieces_per_second: { short: "速さ", full: "1秒あたりのピース数" },
    keys_per_piece: { short: "入力", full: "1ピースあたりの入力数" },
    finesse: { short: "最適化", full: "最適化" },
    attack_per_minute: { short: "火力", full: "1分あたりの火力" },
  },
  noChart: "2回プレイすると、上達のグラフが表示されます。",
  chart: (first, last, best) => `${first}から${last}へ。ベストは${best}`,

  versus: (game) => `${game} 対戦`,
  matches: (game) => `${game}の試合`,
  history: "履歴",
  rating: "レート",
  ratedGames: "レート戦",
  noGames: "対戦結果はまだありません。クイック対戦はレートに反映されます。",
  olderGames: "以前の対戦",
  outcomes: { win: "勝ち", loss: "負け", draw: "引分", none: "結果なし" },

  account: "アカウント",
  signsInAs: (login) => rich`ID「${login}」で、どの端末からでもログインできます。`,
  isGuest:
    "今はこのブラウザのゲストです。パスワードを設定すると、ほかの端末でも同じプレイヤーで遊べます。",
  addPassword: "パスワードを設定",
  addPasswordNote:
    "パスワードを忘れても、ホストに復旧してもらえます。ログインIDはほかの人には見えません。",
  changePassword: "パスワードを変更",
  changePasswordNote:
    "パスワードを忘れても、ホストに復旧してもらえます。ほかの端末はログアウトされます。",
  rescuedNote:
    "復旧できました。今パスワードを設定すれば、次から自分でログインできます。ほかの端末はログアウトされます。",
  login: "ログインID",
  password: "パスワード",
  currentPassword: "今のパスワード",
  newPassword: `新しいパスワード（${LIMITS.shortestPassword}文字以上）`,
  signIn: "ログイン",
  signInNote: "今のゲストの対戦記録やスコアは引き継がれません。",
  signOut: "ログアウト",
  downloadData: "データをダウンロード",
  deleteData: "データを削除",
  deleteTitle: "データを削除しますか？",
  deleteNote: (name) =>
    rich`${name}を削除します。名前、スコア、リプレイ、レート、チャットは消え、途中のゲームは放棄されます。対戦相手の記録は、あなたの名前なしで残ります。元には戻せません。`,
  deleteForGood: "完全に削除",

  signedOut: "ログアウトされました",
  passwordChanged: (name) =>
    rich`${name}のパスワードが別の端末で変更されたようです。記録と途中のゲームは、ログインするまでここに保管されます。`,
  playAsGuest: "ゲストで遊ぶ",
  guestForgotten: (name) =>
    rich`このブラウザをゲストの${name}として確認できなくなりました。Cookieが消去されたのかもしれません。この端末の自己ベストと途中のゲームは、ランキング対象外として残ります。`,
  askForRescue: "このプレイヤーに戻るには、ホストに復旧リンクをもらってください。",
  becomeNewGuest: "新しいゲストで続ける",
};
