// What a player is told when something fails.

import { LIMITS, SEED_LIFE_MS } from "#generated/types/constants";
import type { ProblemCode } from "#generated/types/protocol";
import { DAY_MS } from "./calendar";
import { translated } from "./grammar";

const UNEXPECTED = "The arcade did not understand that. Reload the page, and try again.";

/** By the server's code. A call that knows more passes its own wording: see `call`. */
export const refusalText: Record<ProblemCode | "unreachable", string> = translated("refusalText", {
  unreachable: "The arcade is not answering. Check your connection.",
  busy: "The arcade is busy. Try again in a moment.",
  storage_unavailable: "The arcade cannot save just now. Try again, or tell the host.",
  rate_limited: "That is too many tries.",
  foreign_origin: "The arcade does not know this address. Its host needs to set --public-url.",
  malformed: UNEXPECTED,
  method_not_allowed: UNEXPECTED,
  key_reused: UNEXPECTED,
  invalid_terms: "A match cannot have those seats or rounds.",
  too_large: "That is more than the arcade can take.",
  not_found: "That is not here. It may have been deleted.",

  unauthenticated: "You were signed out.",
  wrong_player: "Another player is signed in here now.",
  banned: "The host has banned you from this arcade.",
  muted: "The host has muted you, so you cannot chat or change your name.",
  chat_off: "The host has turned chat off.",
  hosts_only: "Only the arcade's hosts can do that.",
  wrong_code: "That is not the code. Check it with the host.",
  door_closed: "The host is letting nobody new in just now.",
  name_required: "This arcade asks for your own name.",
  name_locked: "Only the host can change your name.",
  name_taken: "Someone has picked that name. If it is yours, ask the host.",
  filtered: "That has a word which this arcade does not allow.",
  phrases_only: "The host allows only stock phrases.",
  game_closed: "The host has closed this game.",
  paused: "The host has paused everyone.",
  link_used: "This link has been used already. Ask for a new one.",
  link_expired: "This link has expired. Ask for a new one.",
  invalid_setting: "The arcade cannot take that setting.",
  invalid_list: "That list cannot be read.",
  own_account: "You cannot do that to yourself.",

  invalid_name: `A name needs 1 to ${LIMITS.nameLength} characters, with something visible among them. It cannot look like one that the arcade uses.`,
  invalid_text: `A line needs 1 to ${LIMITS.lineLength} characters, with something visible among them.`,
  invalid_login: `A login needs 1 to ${LIMITS.loginLength} characters, with something visible among them.`,
  invalid_password: `A password needs ${LIMITS.shortestPassword} to ${LIMITS.longestPassword} characters.`,
  login_taken: "That login is taken. Try another.",
  wrong_password: "That login and password do not match.",

  too_many_rooms: `You have ${LIMITS.mostWaitingRooms} rooms waiting. Use or close one of them first.`,
  room_full: "Every seat is taken.",
  removed: "The host has removed you from this match.",
  already_seated: "You already have a seat here.",
  not_seated: "You are not playing in this game.",
  not_host: "Only the host can do that, unless they have been away for a minute.",
  no_opponent: "A match needs a second player who is here, or a bot.",
  not_started: "The game has not started.",
  already_started: "The game has started.",
  not_finished: "The game is not over.",
  game_over: "The game is over.",
  not_your_turn: "It is not your turn.",
  wrong_ply: "The game has moved on.",
  no_such_column: "There is no such column.",
  column_full: "That column is full.",
  no_offer: "That offer no longer stands.",
  offer_too_soon: "Your last offer was declined, so you cannot make another yet.",
  too_late_to_abort: "A game can be aborted only before its second move.",
  opponent_present: "You can claim the win once your opponent has been away for a minute.",
  opponent_away: "Your opponent has left, so the rematch cannot begin.",

  not_organiser: "Only the tournament's organiser can do that.",
  not_entered: "That player has not entered this tournament.",
  tournament_full: "This tournament is full.",
  tournament_over: "This tournament is over.",
  too_few_players: "Too few players have entered.",
  wrong_format: "This kind of tournament does not have that.",
  wrong_result: "That pairing cannot have that result.",
  no_tries_left: "You have no tries left.",
  too_many_tournaments: `You have ${LIMITS.mostOpenTournaments} tournaments that are not over. End one of them first.`,
  challenge_closed: "That challenge no longer stands.",
  too_many_challenges: `You have ${LIMITS.mostOpenChallenges} challenges waiting. Withdraw one of them first.`,
  no_bots: "That bot cannot play here.",
  no_rematch: "A tournament's game has no rematch.",

  invalid_replay: "The arcade cannot read this replay.",
  seed_not_issued: `This run's seed was not issued to you in the last ${SEED_LIFE_MS / DAY_MS} days.`,
  seed_spent: "Another run with this seed has been ranked already.",
  too_fast: "This game lasts longer than the time since its seed was issued.",
  not_ranked: "This run is unfinished, or its challenge has closed.",
});

export const problemText = translated("problemText", {
  tryAgainIn: (reason: string, seconds: number) => `${reason} Try again in ${seconds} s.`,
  noSuchRoom: "No room has that number or link.",
  notARoomCode: "That is neither a room's link nor its six-digit number.",
  noSuchTournament: "No tournament has that number or link. A room's number has six digits.",
  noSuchPlayer: "There is no player with that id.",
  noSuchReplay: "There is no replay with that id. It may have been deleted.",
  noMatchReplay:
    "Only a match that was played to a result has a replay, and an unrated one's expires.",
  notCurrentPassword: "That is not your current password.",
  allowCookies: "Allow cookies for this site to play online.",
  moveNotSent: "Your move has not gone through yet. Still trying.",
  moveRefused: (why: string) => `Your move in Four in a Row was not played. ${why}`,
  connectionLost: "Connection lost. Reconnecting…",
  restarting: "The arcade is restarting…",
  noCanvas: "This browser cannot draw on a canvas.",
  /** For each engine that runs in a Web Worker. */
  computer: {
    didNotLoad: "The computer did not load.",
    wasClosed: "The computer was closed.",
    stopped: (cause: string) => `The computer stopped: ${cause}`,
  },
  coach: {
    didNotLoad: "The coach did not load.",
    wasClosed: "The coach was closed.",
    stopped: (cause: string) => `The coach stopped: ${cause}`,
  },
  solver: {
    didNotLoad: "The solver did not load.",
    wasClosed: "The solver was closed.",
    stopped: (cause: string) => `The solver stopped: ${cause}`,
  },
});
