import type * as english from "../settings";

export const settingsText: typeof english.settingsText = {
  section: "分类",
  tabs: { general: "通用", keys: "键位", gamepad: "手柄", handling: "手感" },

  sound: { label: "声音" },
  effects: { label: "音效" },
  music: { label: "音乐" },
  patterns: { label: "图案", hint: "用花纹区分颜色" },
  lessMotion: { label: "减少动效", hint: "关闭抖动、粒子和星空移动" },

  lesson: "重看教程",
  lessonIsOn: "下一局会显示教程。",

  das: { label: "DAS", hint: "按住按键后，多久开始连续移动", unit: "ms" },
  arr: { label: "ARR", hint: "连续移动的间隔", unit: "ms" },
  dasCut: { label: "DAS 打断", hint: "旋转或出新块后，连续移动暂停多久", unit: "ms" },
  dropGuard: { label: "防误硬降", hint: "方块刚自行落定时，忽略硬降", unit: "ms" },
  softDropGuard: { label: "防误软降", hint: "每个新方块都要重新按软降" },
  dasCancel: { label: "DAS 重置", hint: "改变方向时重新计时" },
  appliesLater: "更改从下一局起生效。",
  restoreHandling: "恢复默认手感",

  press: "请按…",
  add: "添加",
  keys: {
    slot: (action, number) => `${action}，按键 ${number}：`,
    choose: "选择要更改的按键。",
    waiting: "请按下新按键。按 Backspace 清除，按 Esc 取消。",
    reserved: "这个键被浏览器占用了，换一个试试。",
    takenFrom: (action) => `这个键不再用于“${action}”。`,
    restore: "恢复默认键位",
  },
  buttons: {
    slot: (action, number) => `${action}，按钮 ${number}：`,
    connect: "请连接手柄，并按下任意按钮。",
    choose: "选择要更改的按钮。",
    unknownPad: "浏览器无法识别这个手柄，请为每项操作指定按钮。",
    waiting: "请按下新按钮。按 Backspace 清除，按 Esc 取消。",
    takenFrom: (action) => `这个按钮不再用于“${action}”。`,
    restore: "恢复默认按钮",
    clear: "清除这些按钮",
  },
};
