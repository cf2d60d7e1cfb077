import { rich } from "../grammar";
import type * as english from "../lessons";

export const lessonText: typeof english.lessonText = {
  lesson: "レッスン",
  skip: "とばす",
  step: (step, steps) => `ステップ ${step}/${steps}`,
  finished: "これでばっちり。楽しんでね！",
  touch: {
    move: "左右にドラッグで移動",
    rotate: "タップで回転",
    drop: "下にフリックで落とす",
    hold: "上にフリックでピースを取っておく",
    column: "列をタップしてコマを落とそう",
  },
  keys: {
    move: (keys) => rich`${keys} で移動`,
    rotate: (keys) => rich`${keys} で回転`,
    drop: (keys) => rich`${keys} で落とす`,
    hold: (keys) => rich`${keys} でピースを取っておく`,
  },
  mouse: {
    move: (keys) => rich`マウスか ${keys} で移動`,
    rotate: (keys) => rich`右クリックか ${keys} で回転`,
    drop: (keys) => rich`クリックか ${keys} で落とす`,
    column: "列をクリックするか、1～7キーでコマを落とそう",
  },
  goals: {
    row: "横1段をはしからはしまで埋めよう",
    sandRow: "砂を広げて、床をはしからはしまで埋めよう",
    colour: "左右の壁を1色でつなごう。すき間は上のバーでわかるよ",
    four: "縦・横・ななめに4つ並べよう。相手が3つ並べたら止めよう",
  },
};
