import { rich } from "../grammar";
import type * as english from "../lessons";

export const lessonText: typeof english.lessonText = {
  lesson: "教程",
  skip: "跳过",
  step: (step, steps) => `第 ${step}/${steps} 步`,
  finished: "就这么简单，玩得开心！",
  touch: {
    move: "左右拖动来移动",
    rotate: "轻点来旋转",
    drop: "快速下滑来落下",
    hold: "快速上滑，暂存方块",
    column: "轻点一列来落子",
  },
  keys: {
    move: (keys) => rich`按 ${keys} 移动`,
    rotate: (keys) => rich`按 ${keys} 旋转`,
    drop: (keys) => rich`按 ${keys} 落下`,
    hold: (keys) => rich`按 ${keys} 暂存方块`,
  },
  mouse: {
    move: (keys) => rich`用鼠标或按 ${keys} 移动`,
    rotate: (keys) => rich`点右键或按 ${keys} 旋转`,
    drop: (keys) => rich`单击或按 ${keys} 落下`,
    column: "点击一列或按 1 到 7 落子",
  },
  goals: {
    row: "从左到右填满一整行",
    sandRow: "把沙子铺开，从左到右盖满底部",
    colour: "用同一种颜色连通左右两壁。顶部的色条会显示缺口",
    four: "横、竖或斜向连成四子。记得堵住对手的三连",
  },
};
