// The pages of tournaments, and their projector screen.

import { LIMITS } from "#generated/types/constants";
import type { PairingResult } from "#generated/types/protocol";
import type { Format, TournamentEnding } from "#generated/types/tournament";
import { count, plural, translated } from "./grammar";

const minutes = (total: number) =>
  total < 90 ? `${total} min` : `${Math.round(total / 30) / 2} hours`;
const rounds = (total: number) =>
  plural(total, { one: `${total} round`, other: `${total} rounds` });

export const tournamentText = translated("tournamentText", {
  list: {
    open: "On now",
    noneOpen: "No tournament is on. Make one, and it appears here for everyone.",
    finished: "Finished",
    numberOrLink: "Tournament number or link",
    notACode: "That is neither a tournament's link nor its five-digit number.",
  },

  create: {
    heading: "Make a tournament",
    onlyHosts: "In this arcade, only the hosts make tournaments.",
    name: "Name",
    nameExample: "Friday cup",
    invalidName: `A tournament's name needs 1 to ${LIMITS.tournamentNameLength} characters, and a team's 1 to ${LIMITS.nameLength}.`,
    game: "Game",
    format: "Format",
    formatHints: {
      arena: "Play as many games as you can in the time. Come and go freely.",
      swiss: "A few rounds, each against someone with the same score. Nobody goes out.",
      round_robin: "Everyone plays everyone. Best for a small group.",
      knockout: "Winners go on, until one is left.",
      contest: "Everyone plays alone at the same time, with the same pieces.",
    } satisfies Record<Format, string>,
    more: "More options",
    expected: "Players expected",
    duration: "Runs for",
    minutes,
    rounds: "Rounds",
    enoughRounds: "Auto",
    meetTwice: "Everyone meets twice",
    bestOf: "Games in each pairing",
    tries: "Tries",
    breaks: "Break between rounds",
    seconds: (total: number) => `${total} s`,
    clock: "Clock",
    firstTo: "Rounds to win a game",
    mode: "Mode",
    rated: "Rated",
    bots: "Bots may enter",
    teams: "Teams, if any",
    teamsExample: "Red, Blue",
    teamScorers: "Scores that count for a team",
    takes: (total: number) => `Takes ${minutes(total)}.`,
    takesAbout: (total: number, roundCount: number, players: number) =>
      `About ${minutes(total)} for ${players} players, in ${rounds(roundCount)}.`,
    submit: "Create",
  },

  cannotOpen: "This tournament won't open",
  seeAll: "See all tournaments",
  opening: "Opening the tournament",
  organisedBy: (name: string) => `Organised by ${name}`,
  number: "Tournament number",
  invite: "Invite",
  link: "Link that enters this tournament",
  projector: "Projector",
  download: "Download CSV",

  /** Where the whole tournament has got to. */
  stage: {
    waiting: "Waiting to start",
    startsIn: "Starts in",
    startsAt: (when: string) => `Starts ${when}`,
    timeLeft: "Time left",
    round: (round: number, total: number) => `Round ${round} of ${total}`,
    final: "Final",
    roundIn: (round: number) => `Round ${round} in`,
    held: (round: number) => `Round ${round} is on hold`,
    gamesLeft: (total: number) =>
      plural(total, { one: `${total} game in play`, other: `${count(total)} games in play` }),
    pairing: "Finding opponents",
  },

  endings: {
    completed: "Final results",
    ended_early: "Ended early",
    no_pairing_left: "Ended early, since no pairing was left without two meeting twice",
    too_few_players: "Ended, since too few players were left",
    cancelled: "Called off",
  } satisfies Record<TournamentEnding, string>,

  /** What comes next for the entrant who reads it. */
  next: {
    await_start: "You are in. You will be taken to your first game, from any page.",
    await_opponent: "Finding your next opponent. You will be taken to the game.",
    await_round: "You will be taken to your game when the next round begins.",
    bye: "You have no opponent this round, and play again in the next.",
    await_game: (name: string) => `Your game against ${name} is about to begin.`,
    play: (name: string) => `Your game against ${name} is on.`,
    try: "You have a try to play.",
    await_end: "You have finished. The results come when everyone has.",
    knocked_out: "You are out. Stay and watch who wins.",
    paused: "You are paused, and get no games until you come back.",
    removed: "The organiser has removed you from this tournament.",
    over: (place: string) => `You came ${place}.`,
  },
  enter: "Enter",
  enterFor: (team: string) => `Enter for ${team}`,
  comeBack: "Come back",
  leave: "Leave",
  pause: "Pause",
  tooLate: "This tournament has started, and takes nobody new.",
  wasRemoved: "The organiser has removed you from this tournament.",
  goToNext: "Go to the next one",

  organiser: {
    heading: "Organiser",
    start: "Start now",
    needsPlayers: "It can start once enough players have entered.",
    schedule: "Set a time",
    when: "Starts by itself at",
    unschedule: "Wait for me to start it",
    hold: "Hold the next round",
    release: "Let the next round begin",
    end: "End early",
    endNote: "Games in play do not count, and the standings become final.",
    cancel: "Call it off",
    cancelNote: "It closes for everyone who has entered.",
    repeat: "Run it again",
    rename: "Rename",
    hint: "Choose a name to remove that player, or a game to correct its result.",
    remove: "Remove from the tournament",
    removeNote: "They lose any game that they are in, leave the standings, and cannot come back.",
    correct: "Correct the result",
    giveTo: (name: string) => `${name} won`,
    makeDraw: "A draw",
  },

  standings: {
    heading: "Standings",
    entrants: "Entered",
    nobody: "Nobody has entered yet.",
    teams: "Teams",
    teamRule: (scorers: number) =>
      plural(scorers, {
        one: "Each team's best score counts.",
        other: `Each team's best ${scorers} scores are added up.`,
      }),
    record: (wins: number, draws: number, losses: number) =>
      `${wins} won, ${draws} drawn, ${losses} lost`,
    letters: { w: "W", d: "D", l: "L", b: "B" },
    marks: { w: "1", d: "½", l: "0", b: "" },
    tieBreak: (points: number) => `Tie-break ${points}`,
    tries: (total: number) => plural(total, { one: `${total} try`, other: `${total} tries` }),
    streak: "On a streak: the next result counts double",
    playing: "Playing",
    paused: "Paused",
    out: "Out",
    crosstable: "Crosstable",
    player: "Player",
    points: "Points",
    bracket: "Bracket",
    profile: "Profile",
    bestReplay: "Watch their best try",
  },

  games: {
    heading: "Games",
    live: "Playing now",
    none: "No games yet.",
    round: (round: number) => `Round ${round}`,
    game: (number: number) => `Game ${number}`,
    result: "Result and replay",
    watch: "Watch",
    won: (name: string) => `${name} won`,
    results: {
      drawn: "Drawn",
      short_draw: "Drawn too soon to score",
      bye: "Bye",
      no_result: "No result",
    } satisfies Record<Exclude<PairingResult, "won">, string>,
    inPlay: "In play",
    corrected: "Set by the organiser",
    latest: "Latest results",
  },

  paging: {
    showAll: (total: number) => `Show all ${count(total)}`,
    range: (first: number, last: number, total: number) =>
      `${count(first)} to ${count(last)} of ${count(total)}`,
    earlier: "Previous page",
    later: "Next page",
  },

  podium: "Podium",
  yourBotName: "YOURNAME",
  enterBot: "To enter a bot",
  joinAt: (address: string) => `Join at ${address}`,
  withCode: (code: string) => `Code ${code}`,
  andMore: (total: number) => `and ${count(total)} more`,
});
