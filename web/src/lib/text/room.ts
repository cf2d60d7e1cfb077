// The room of an online match, whichever game is played in it.

import type { Ending } from "#generated/types/four";
import type { OnlineGame } from "#generated/types/protocol";
import type { VersusEnding } from "#generated/types/versus";
import { list, plural, translated } from "./grammar";

export const roomText = translated("roomText", {
  opening: "Opening the room",
  oneMoment: "One moment.",
  cannotOpen: "This room won't open",
  full: "This room is full",
  started: "This match has started",
  arePlaying: (names: readonly string[]) => `${list(names)} are playing.`,
  watch: "Watch as a spectator",
  toLobby: "Go to the lobby",
  playComputer: "Play the computer",

  invitation: "Invitation",
  qrCode: "QR code of the link",
  number: "Room number",
  link: "Link to this room",
  public: "Public",
  private: "Private",
  spectators: "Spectators",
  spectatorsPrefix: "Spectators:",
  takeSeat: "Take a seat",
  you: "You",
  away: "Away",

  openChat: "Open chat",
  unread: (lines: number) => `${lines} unread`,
  chatIsEmpty: "Nobody has said anything yet.",
  chatIsHeldBack: "What spectators say now, the players see once this game is over.",

  forfeit: {
    question: "Forfeit this game?",
    effect: "You lose.",
    ratedEffect: "You lose, and your rating goes down.",
    cancel: "Keep playing",
    confirm: "Yes, forfeit",
  },

  result: {
    outcomes: { win: "You win", loss: "You lose", draw: "A draw" },
    wins: (name: string) => `${name} wins`,
    noWinner: "No winner",
    roomClosed: "Room closed",
    expired: "Expired",
    void: "No result",
    calledOff: "Called off",
  },
  /** Why a match ended. `names` are those who left it, or ran out of time. */
  endings: {
    played_out: () => "",
    four_in_a_row: () => "Four in a row",
    full_board: () => "The board is full",
    agreed_draw: () => "Both players agreed",
    forfeit: (names) =>
      plural(names.length, { one: `${list(names)} forfeited`, other: `${list(names)} left` }),
    out_of_time: (names) => `${list(names)} ran out of time`,
    abandoned: (names) =>
      plural(names.length, {
        one: `${list(names)} dropped, and did not come back in time`,
        other: `${list(names)} left`,
      }),
    aborted: (_, game): string =>
      game === "four" ? "It ended before the second move" : "It ended before the first round",
    expired: () => "Nobody came back to it",
    closed: () => "The arcade's host closed it, so it counts for nobody",
    void: () => "The match was cut off, so it counts for nobody",
  } satisfies Record<Ending | VersusEnding, (names: readonly string[], game: OnlineGame) => string>,
  closedByHost: "Its host closed it",
  queueAgain: "Queue again",
  inTournament: "Tournament",
  toTournament: "Back to the tournament",
  noShow: (names: readonly string[]) => `${list(names)} did not begin in time`,
  closedInTournament: "The organiser or the arcade's host stopped it",

  rematch: {
    offer: "Rematch",
    accept: "Accept",
    decline: "Decline",
    goTo: "Go to the rematch",
    youOffered: "You offered a rematch",
    youDeclined: "You declined the rematch",
    offers: (name: string) => `${name} offers a rematch`,
    offererLeft: (name: string) => `${name} offered a rematch, but has left the room`,
    declinedBy: (names: readonly string[]) => `${list(names)} declined a rematch`,
    nobodyLeft: "Nobody is left for a rematch",
  },
});
