import type * as english from "../playback";

export const playbackText: typeof english.playbackText = {
  replay: "リプレイ",
  review: "検討",
  time: "時間",
  previousPiece: "前のピース",
  nextPiece: "次のピース",
  play: "再生",
  pause: "一時停止",
  speed: "速度",
  speedIs: (factor) => `速度：${factor}`,
  shareOrSave: "共有・保存",
  share: "リプレイを共有",
  saveFile: "ファイルに保存",
};
