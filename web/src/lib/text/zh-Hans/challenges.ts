import type * as english from "../challenges";
import { count } from "../grammar";

export const challengeText: typeof english.challengeText = {
  challenge: "挑战",
  challengePlayer: (name) => `挑战 ${name}`,

  dialog: {
    game: "游戏",
    clock: "计时",
    noClock: "不限",
    firstTo: "获胜局数",
    rated: "积分赛",
    neverRated: "与机器人对战不影响等级分。",
    notHere: "对方现在不在线。挑战会保留三分钟。",
    send: "发起挑战",
    muted: "你已被管理员禁言，无法发起挑战。",
    gone: "该玩家已无法在这里游戏。",
  },

  notice: {
    label: "挑战",
    incoming: (name, terms) => `${name} 向你发起挑战：${terms}`,
    andMore: (news, others) => `${news}（另有 ${count(others)} 个）`,
    outgoing: (name) => `等待 ${name} 回应你的挑战`,
    accepted: (name) => `${name} 接受了你的挑战`,
    pauseToAnswer: "暂停后可回应",
    accept: "接受",
    decline: "拒绝",
    mute: (name) => `屏蔽 ${name}`,
    withdraw: "撤回",
  },

  declined: (name) => `${name} 拒绝了你的挑战。`,
  declinedFor: {
    busy: (name) => `${name} 正忙于另一场对局。`,
    other_game: (name) => `${name} 不玩这款游戏。`,
  },
  expired: (name) => `${name} 没有回应你的挑战。`,

  headToHead: {
    heading: "你们的交手战绩",
    none: "你们还没有完成过对局。",
    record: (wins, draws, losses) => `${count(wins)} 胜 ${count(draws)} 平 ${count(losses)} 负`,
    isBot: "这是机器人。它有单独的天梯，与它对战不影响等级分。",
  },

  addBot: { title: "添加机器人", level: "难度", add: "添加" },
};
