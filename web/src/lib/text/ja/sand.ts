import { SAND } from "#generated/types/constants";
import type * as english from "../sand";
import { playText } from "./play";

export const sandText: typeof english.sandText = {
  modes: {
    classic: "何色でもいいので、はしからはしまで埋めよう。進むと雨が降り、砂が高く積もります。",
    endless: "左右の壁を1色でつなごう。どこまで続けられるかな？",
    endless_medium: "左右の壁を1色でつなごう。色は4つで、変わるのも早め。",
    endless_hard: "左右の壁を1色でつなごう。4色がばらばらの順で速く落ちてきます。",
    endless_practice: "左右の壁を1色でつなごう。ゆっくり進み、ヒントも使えます。",
    race: `左右の壁を1色で${SAND.raceClears}回つなぐタイムアタック。`,
    colour: "3分間の勝負。左右の壁を1色でつなごう。",
    speed: "どんどん速くなるピースで、はしからはしまで埋めよう。",
    zen: "さらさらの砂で、いつまでものんびりと。",
  },
  difficulty: "難易度",
  difficulties: {
    endless_practice: "練習",
    endless: "初級",
    endless_medium: "中級",
    endless_hard: "上級",
  },
  endings: { buried: "埋まった…", time_up: playText.timeUp, finished: "クリア" },
  field: "砂の盤面",
  sand: "砂",
  slopes: ["広がる", "山になる", "高く積もる", "そびえる"],
  slope: (rise) => `傾き ${rise}対1`,
  damper: "雨：砂が高く積もる",
  faster: "スピードUP",
  clears: "消去数",
  clearsToGo: "残り",
  pieces: {
    pink: "ピンクのピース",
    yellow: "黄色のピース",
    cyan: "水色のピース",
    lime: "黄緑のピース",
  },
  combo: "コンボ",
  comboOf: (length) => `コンボ×${length}`,
  topCombo: "最大コンボ",
  grains: "砂粒",
  levelProgress: "次のレベルまでの進み具合",
  pourMarker: "ここに灰色の砂が降ります",

  vibration: { label: "振動", hint: "対応するスマホのみ" },
  renderers: { auto: "自動", voxel: "3D", flat: "2D" },
};
