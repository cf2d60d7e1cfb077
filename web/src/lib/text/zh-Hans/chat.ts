import type * as english from "../chat";
import { rich } from "../grammar";

export const chatText: typeof english.chatText = {
  chat: "聊天",
  message: "消息",
  saySomething: "说点什么",
  pickPhrase: "选一句快捷语",
  phrases: {
    "Hello!": "你好！",
    "Good luck!": "祝你好运！",
    "Nice move!": "妙啊！",
    "Well played!": "真厉害！",
    "Good game!": "这局真精彩！",
    "So close!": "就差一点！",
    "Oops!": "哎呀！",
    "Thanks!": "谢谢！",
    "Anyone want to play?": "有人一起玩吗？",
    "One more?": "再来一局？",
    Yes: "好",
    "No, thanks": "不了，谢谢",
  },
  send: "发送",
  sending: "发送中…",
  tooFast: "十秒内最多发送五条消息。",
  spectator: "观众",

  offerMute: "屏蔽该玩家…",
  mute: (name) => rich`屏蔽 ${name}`,
  unmute: "取消屏蔽",
  unmutePlayer: (name) => `取消屏蔽 ${name}`,
  mutedPlayers: "已屏蔽的玩家",
  mutedCount: (players) => `已屏蔽：${players} 人`,
  mutedEffect: "本设备上的所有聊天都不再显示对方的消息。对方不会收到通知。",
  nobodyMuted: "没有屏蔽任何人。不想看到某人的消息，就在聊天中点对方的名字。",
};
