// A match of a falling game: its boards, its replay, and the page for playing the computer.

import type { VersusEnding } from "#generated/types/versus";
import { isolateName, plural, translated } from "./grammar";

export const matchText = translated("matchText", {
  getReady: "Get ready",
  round: (number: number) => `Round ${number}`,
  overtime: "Overtime",
  out: "Out",
  roundWinner: "Round winner",
  winner: "Winner",
  youWin: "You win",
  youLose: "You lose",
  placeOf: (place: string, players: number) => `${place} of ${players}`,
  draw: "A draw",
  roundsWon: "Rounds won",
  winsOf: (wins: number, firstTo: number) => `${wins} of ${firstTo} rounds won`,
  wins: (wins: number) => plural(wins, { one: `${wins} round won`, other: `${wins} rounds won` }),
  watch: (name: string) => `Watch ${name}`,
  attack: (name: string) => `Attack ${name}`,
  target: "Target",
  attacker: "Attacker",
  changeTarget: "Change target, or pick a board",
  targetings: {
    in_turn: "In turn",
    random: "Random",
    attackers: "Attackers",
    weakest: "Weakest",
    picked: "Picked",
  },
  targetedBy: (count: number) => `Targeted by ${count}`,
  stillIn: (count: number) => `${count} still in`,
  knockedOutBy: (name: string) => `Knocked out by ${isolateName(name)}`,
  knockOuts: (count: number) =>
    plural(count, { one: `${count} knock-out`, other: `${count} knock-outs` }),
  incomingRows: (rows: number) => `Incoming rows: ${rows}`,
  attackPerMinute: "APM",
  movesUndone: "Your last moves arrived too late, and were undone.",

  statistics: {
    title: "Statistics",
    round: "Round",
    chart: "Attack over time",
    summary: (name: string, rows: number) => `${isolateName(name)} sent the most: ${rows} rows.`,
    player: "Player",
    attack: "Sent",
    received: "Taken",
    knockOuts: "KOs",
    review: (name: string) => `Review ${name}`,
  },

  computer: "Computer",
  playComputer: "Play the computer",
  againstComputer: (game: string) => `${game} against the computer`,
  level: "Level",
  levels: "Levels",
  levelNames: ["Beginner", "Casual", "Steady", "Sharp", "Expert", "Ruthless"],
  levelPace: (pieces: string) => `This level plays ${pieces} pieces a second.`,
  opponents: "Opponents",
  roundsToWin: "Rounds to win",
  newMatch: "New match",
  you: "You",
  botName: (level: string, number: number) =>
    number > 1 ? `${level} bot ${number}` : `${level} bot`,

  replayOf: (game: string) => `${game} replay`,
  firstTo: (wins: number) => `First to ${wins}`,
  over: "Match over",
  endings: {
    forfeit: "Ended by a forfeit",
    abandoned: "Ended by a dropout",
  } as Partial<Record<VersusEnding, string>>,
  departures: {
    forfeit: "Forfeited",
    abandoned: "Dropped out",
  } as Partial<Record<VersusEnding, string>>,
  openingReplay: "Opening the replay",
  oneMoment: "One moment.",
  noReplayChosen: "To watch a saved match, choose Replay in its game's menu.",
  otherGame: (game: string) => `This is a match of ${game}.`,
});
