import { LIMITS } from "#generated/types/constants";
import { count, type Part, plural, rich, translated } from "./grammar";

export const playersText = translated("playersText", {
  player: "Player",
  rename: "Rename",
  noProfile: "No profile to show",
  seeLeaderboards: "See the leaderboards",

  dailyStreak: (days: number) =>
    plural(days, {
      one: `daily streak of ${days} day`,
      other: `daily streak of ${count(days)} days`,
    }),
  noRuns: "No ranked runs yet.",
  rank: (rank: number) => `#${rank}`,
  lastRuns: (mode: string, runs: number) =>
    plural(runs, { one: `${mode}: the last ${runs} run`, other: `${mode}: the last ${runs} runs` }),
  watchBest: (mode: string) => `Watch the best ${mode}`,
  recentRuns: "Recent runs",
  dailyRun: (mode: string) => `Daily ${mode}`,
  showMore: "Show more",
  trend: "Trend",
  resultTrend: "Result",
  trends: {
    pieces_per_second: { short: "Speed", full: "Pieces a second" },
    keys_per_piece: { short: "Keys", full: "Keys a piece" },
    finesse: { short: "Finesse", full: "Finesse" },
    attack_per_minute: { short: "Attack", full: "Attack a minute" },
  },
  noChart: "A chart of progress appears after a second game.",
  chart: (first: string, last: string, best: string) => `From ${first} to ${last}, at best ${best}`,

  versus: (game: string) => `${game} versus`,
  matches: (game: string) => `${game} matches`,
  history: "History",
  rating: "Rating",
  ratedGames: "Rated games",
  noGames: "No finished games yet. Quick play games count towards the rating.",
  olderGames: "Older games",
  outcomes: { win: "Won", loss: "Lost", draw: "Drew", none: "No result" },

  account: "Account",
  signsInAs: (login: Part) => rich`You can sign in on any device as “${login}”.`,
  isGuest: "You are a guest in this browser. Add a password to be the same player elsewhere.",
  addPassword: "Add a password",
  addPasswordNote:
    "If you lose your password, the host can let you back in. Nobody else sees your login.",
  changePassword: "Change password",
  changePasswordNote:
    "If you lose your password, the host can let you back in. Your other devices will be signed out.",
  rescuedNote:
    "You are back in. Set a password now, and you can sign in by yourself next time. Your other devices will be signed out.",
  login: "Login",
  password: "Password",
  currentPassword: "Current password",
  newPassword: `New password, ${LIMITS.shortestPassword} characters or more`,
  signIn: "Sign in",
  signInNote: "The guest that you are now stays behind, with its games and scores.",
  signOut: "Sign out",
  downloadData: "Download my data",
  deleteData: "Delete my data",
  deleteTitle: "Delete your data?",
  deleteNote: (name: Part) =>
    rich`This deletes ${name}. Your name, scores, replays, rating and chat are removed, and unfinished games are given up. Opponents keep their games with you, without your name. This cannot be undone.`,
  deleteForGood: "Delete for good",

  signedOut: "You were signed out",
  passwordChanged: (name: Part) =>
    rich`The password of ${name} may have been changed on another device. Runs and unfinished games are kept here until you sign in.`,
  playAsGuest: "Play as a guest",
  guestForgotten: (name: Part) =>
    rich`The arcade no longer knows this browser as the guest ${name}. Cookies may have been cleared. Your bests and unfinished games on this device stay with you, unranked.`,
  askForRescue: "To be this player again, ask the host for a rescue link.",
  becomeNewGuest: "Carry on as a new guest",
});
