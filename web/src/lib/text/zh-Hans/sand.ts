import { SAND } from "#generated/types/constants";
import type * as english from "../sand";
import { playText } from "./play";

export const sandText: typeof english.sandText = {
  modes: {
    classic: "从左到右填满整行，颜色不限。越往后雨越多，沙子也堆得越高。",
    endless: "用同一种颜色连通两壁，看你能坚持多久。",
    endless_medium: "用同一种颜色连通两壁。共有四种颜色，换色也更频繁。",
    endless_hard: "用同一种颜色连通两壁。四种颜色快速落下，顺序随机。",
    endless_practice: "用同一种颜色连通两壁。节奏很慢，还可以开提示。",
    race: `以最快速度用同一种颜色连通两壁 ${SAND.raceClears} 次。`,
    colour: "限时三分钟，用同一种颜色连通两壁。",
    speed: "从左到右填满整行，方块会越落越快。",
    zen: "干燥的沙，舒缓的节奏，没有终点。",
  },
  difficulty: "难度",
  difficulties: {
    endless_practice: "练习",
    endless: "简单",
    endless_medium: "中等",
    endless_hard: "困难",
  },
  endings: { buried: "被沙埋了", time_up: playText.timeUp, finished: "完成" },
  field: "沙池",
  sand: "沙子",
  slopes: ["摊开", "成堆", "堆高", "高耸"],
  slope: (rise) => `坡度 ${rise} 比 1`,
  damper: "下雨了：沙子堆得更高",
  faster: "加速了",
  clears: "消除",
  clearsToGo: "剩余",
  pieces: { pink: "粉色方块", yellow: "黄色方块", cyan: "青色方块", lime: "绿色方块" },
  combo: "连击",
  comboOf: (length) => `连击 ×${length}`,
  topCombo: "最高连击",
  grains: "沙粒",
  levelProgress: "升级进度",
  pourMarker: "灰沙将从这里落下",

  vibration: { label: "振动", hint: "需要手机支持" },
  renderers: { auto: "自动", voxel: "3D", flat: "平面" },
};
