// The lobby and the rooms of online Block Fall and Sandtris.

import type { SoloGame } from "#generated/types/replay";
import { translated } from "./grammar";

export const versusRoomText = translated("versusRoomText", {
  lobby: {
    quickPlay: (wins: number) => `A rated match, one against one, first to ${wins}.`,
    seats: "Seats",
    links: {
      computer: ["Computer", "Six levels, even offline"],
      solo: ["Solo", "Every mode, on your own"],
    } satisfies Record<string, [name: string, about: string]>,
    guide: {
      blocks: [
        [
          "Attack",
          "Everyone gets the same pieces. A double sends one row of garbage, a triple two and a quad four. A T-spin sends twice its rows, and combos, back-to-backs and perfect clears send more.",
        ],
        [
          "Defend",
          "The meter beside your board shows what is coming. Your own attacks cancel it first, and it rises only after a piece that clears nothing. The last one standing wins the round.",
        ],
      ],
      sand: [
        [
          "Attack",
          "Rows that you clear pour onto your opponent as grey sand. Clear with piece after piece to keep a combo going, which sends up to three times as much.",
        ],
        [
          "Defend",
          "An arrow marks where grey sand will fall, three seconds ahead. Clear rows before then to cancel it. The sand gets damper and the line comes down, so keep your pile flat.",
        ],
      ],
    } satisfies Record<SoloGame, [heading: string, text: string][]>,
  },

  waiting: {
    readyToStart: "Ready to start",
    chat: "Room chat",
    howToPlay: "How to play",
    controls: "Controls",
    players: "Players",
    playerCount: (players: number, seats: number) => `Players: ${players} of ${seats}`,
    host: "Host",
    remove: (name: string) => `Remove ${name}`,
    setUp: (name: string) => `Team and handicap of ${name}`,
    matchesWon: (matches: number) => `Won ${matches}`,
    oneTeam: "Everyone is in one team. Move someone to another.",
    projector: "Projector",
    start: "Start",
    addBot: "Add a bot",
    add: "Add",
    leave: "Leave",
    inviteSomeone: "Invite a friend, or add a bot.",
    waitingFor: (host: string) => `Waiting for ${host} to start.`,
    removed: "The host removed you from this match. You can still watch it.",
  },

  yourMatchIsOn: "Your match is on",
  matchOf: (game: string) => `${game} match`,
  forfeit: "Forfeit",
  matchOver: "Match over",
  restarting: "Arcade restarting…",
  reconnecting: "Reconnecting…",
  moveOrLose: "Move, or you lose",
  waitingForPlayers: "Waiting for players",
  inAnotherTab: "Playing in another tab",
  playedOn: "Played on without you",
  boardCorrected: "Board put right",
  awayFor: (secondsLeft: number) => `Away ${secondsLeft}`,
  left: "Left",
  noScreen: "Only a room of Block Fall or Sandtris has a projector screen.",
  runningScore: "Matches won in this room",
  replay: "Replay",
  newMatch: "New match",
});
