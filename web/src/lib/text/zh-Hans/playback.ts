import type * as english from "../playback";

export const playbackText: typeof english.playbackText = {
  replay: "回放",
  review: "复盘",
  time: "时间",
  previousPiece: "上一块",
  nextPiece: "下一块",
  play: "播放回放",
  pause: "暂停回放",
  speed: "倍速",
  speedIs: (factor) => `倍速：${factor}`,
  shareOrSave: "分享或保存",
  share: "分享此回放",
  saveFile: "保存为文件",
};
