import type * as english from "../chat";
import { rich } from "../grammar";

export const chatText: typeof english.chatText = {
  chat: "チャット",
  message: "メッセージ",
  saySomething: "ひとこと送ろう",
  pickPhrase: "定型文を選ぶ",
  phrases: {
    "Hello!": "こんにちは！",
    "Good luck!": "よろしく！",
    "Nice move!": "ナイス！",
    "Well played!": "お見事！",
    "Good game!": "いい勝負！",
    "So close!": "おしい！",
    "Oops!": "しまった！",
    "Thanks!": "ありがとう！",
    "Anyone want to play?": "だれか対戦しない？",
    "One more?": "もう1回？",
    Yes: "はい",
    "No, thanks": "やめておくね",
  },
  send: "送信",
  sending: "送信中…",
  tooFast: "送れるのは10秒間に5回までです。",
  spectator: "観戦者",

  offerMute: "この人をミュート…",
  mute: (name) => rich`${name}をミュート`,
  unmute: "解除",
  unmutePlayer: (name) => `${name}のミュートを解除`,
  mutedPlayers: "ミュート中の人",
  mutedCount: (players) => `ミュート中：${players}人`,
  mutedEffect:
    "この端末のすべてのチャットで、相手の発言が非表示になります。相手には通知されません。",
  nobodyMuted: "ミュート中の人はいません。発言を隠すには、チャットでその人の名前を選んでください。",
};
