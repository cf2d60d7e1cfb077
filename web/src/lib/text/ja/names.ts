import { LIMITS } from "#generated/types/constants";
import type * as english from "../names";

export const namesText: typeof english.namesText = {
  change: "名前を変更",
  changeFrom: (name) => `名前を変更：${name}`,
  yourName: "名前",
  rule: `${LIMITS.nameLength}文字まで。日本語も使えます。`,

  bot: "[bot]",
  report: "通報",
  tellHost: "ホストに伝える",
  reportNote: "だれが通報したかはホストにだけ見えます。ほかのプレイヤーには見えません。",
  reportLine: "この発言を通報",
  reportName: "名前を通報",
  reported: "ありがとう。ホストに通報が届きました。",
};
