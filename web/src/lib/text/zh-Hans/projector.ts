import { rich } from "../grammar";
import type * as english from "../projector";

export const projectorText: typeof english.projectorText = {
  fullScreen: "全屏",
  goTo: "请访问",
  localOnly: (command) =>
    rich`此地址只能在这台电脑上打开。要让其他人加入，请用 ${command} 启动游戏厅。`,
  qrCode: "用于加入的二维码",
  doorCode: "入场码",
  waiting: "玩家入场后，名字会显示在这里。",
};
