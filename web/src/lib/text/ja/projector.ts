import { rich } from "../grammar";
import type * as english from "../projector";

export const projectorText: typeof english.projectorText = {
  fullScreen: "全画面",
  goTo: "アクセス先",
  localOnly: (command) =>
    rich`このアドレスはこのパソコンでしか使えません。ほかの人を招くには、${command} でアーケードを起動してください。`,
  qrCode: "参加用QRコード",
  doorCode: "入場コード",
  waiting: "参加した人の名前がここに出ます。",
};
