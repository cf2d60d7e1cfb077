import type * as english from "../versusRoom";

export const versusRoomText: typeof english.versusRoomText = {
  lobby: {
    quickPlay: (wins) => `一对一积分赛，先胜 ${wins} 局者获胜。`,
    seats: "人数",
    links: {
      computer: ["人机对战", "六档难度，离线也能玩"],
      solo: ["单人", "所有模式，独自畅玩"],
    },
    guide: {
      blocks: [
        [
          "进攻",
          "所有人的方块顺序相同。双消送出一行垃圾行，三消两行，四消四行。T 旋送出消除行数的两倍，连击、B2B 和全消还能送出更多。",
        ],
        [
          "防守",
          "场地旁的警示条显示即将到来的垃圾行。你的攻击会先抵消它们；只有放下方块却没有消除时，垃圾行才会涨上来。坚持到最后的人赢下本局。",
        ],
      ],
      sand: [
        ["进攻", "你消除的行会变成灰沙倒给对手。一块接一块地消除就能保持连击，攻击最多可达三倍。"],
        [
          "防守",
          "箭头会提前三秒标出灰沙的落点，在那之前消行就能抵消。沙子会越来越湿，警戒线也会下降，所以要尽量堆平。",
        ],
      ],
    },
  },

  waiting: {
    readyToStart: "可以开始了",
    chat: "房间聊天",
    howToPlay: "玩法",
    controls: "操作",
    players: "玩家",
    playerCount: (players, seats) => `玩家：${players}/${seats}`,
    host: "房主",
    remove: (name) => `移除 ${name}`,
    setUp: (name) => `${name} 的队伍和承受垃圾比例`,
    matchesWon: (matches) => `${matches} 胜`,
    oneTeam: "所有人都在同一队。请把一些人换到别的队。",
    projector: "投影大屏",
    start: "开始",
    addBot: "添加机器人",
    add: "添加",
    leave: "离开",
    inviteSomeone: "邀请好友，或添加机器人。",
    waitingFor: (host) => `等待 ${host} 开始。`,
    removed: "房主已将你移出本场比赛，你仍可以观战。",
  },

  yourMatchIsOn: "你的比赛开始了",
  matchOf: (game) => `${game} 比赛`,
  forfeit: "认输",
  matchOver: "比赛结束",
  restarting: "游戏厅重启中…",
  reconnecting: "正在重连…",
  moveOrLose: "快操作，否则判负",
  waitingForPlayers: "等待玩家",
  inAnotherTab: "正在另一标签页游戏",
  playedOn: "你不在时比赛仍在进行",
  boardCorrected: "场地已校正",
  awayFor: (secondsLeft) => `暂离 ${secondsLeft}`,
  left: "离开",
  noScreen: "只有 Block Fall 和 Sandtris 的房间才有投影大屏。",
  runningScore: "本房间胜场",
  replay: "回放",
  newMatch: "新比赛",
};
