import type * as english from "../settings";

export const settingsText: typeof english.settingsText = {
  section: "セクション",
  tabs: { general: "一般", keys: "キー", gamepad: "パッド", handling: "操作感" },

  sound: { label: "音" },
  effects: { label: "効果音" },
  music: { label: "BGM" },
  patterns: { label: "模様", hint: "色を模様で見分けられるようにする" },
  lessMotion: { label: "動きを減らす", hint: "揺れ、パーティクル、星の動きをなくす" },

  lesson: "レッスンをもう一度見る",
  lessonIsOn: "次のゲームでレッスンが表示されます。",

  das: { label: "DAS", hint: "長押しで連続移動が始まるまでの時間", unit: "ms" },
  arr: { label: "ARR", hint: "連続移動の間隔", unit: "ms" },
  dasCut: { label: "DASカット", hint: "回転や出現のあと、連続移動を止める時間", unit: "ms" },
  dropGuard: {
    label: "誤落下防止",
    hint: "ピースが自然に固定された直後の落下入力を無視",
    unit: "ms",
  },
  softDropGuard: { label: "ソフト落下ガード", hint: "ピースごとにソフト落下の押し直しが必要" },
  dasCancel: { label: "DASリセット", hint: "方向を変えたら待ち時間を数え直す" },
  appliesLater: "変更は次のゲームから反映されます。",
  restoreHandling: "操作感を初期設定に戻す",

  press: "押す…",
  add: "追加",
  keys: {
    slot: (action, number) => `${action}、キー${number}：`,
    choose: "変更するキーを選んでください。",
    waiting: "新しいキーを押してください。Backspaceで解除、Escでキャンセル。",
    reserved: "そのキーはブラウザが使います。別のキーにしてください。",
    takenFrom: (action) => `そのキーを「${action}」から外しました。`,
    restore: "キーを初期設定に戻す",
  },
  buttons: {
    slot: (action, number) => `${action}、ボタン${number}：`,
    connect: "ゲームパッドをつないで、どれかボタンを押してください。",
    choose: "変更するボタンを選んでください。",
    unknownPad: "ブラウザがこのゲームパッドを判別できません。操作ごとにボタンを選んでください。",
    waiting: "新しいボタンを押してください。Backspaceで解除、Escでキャンセル。",
    takenFrom: (action) => `そのボタンを「${action}」から外しました。`,
    restore: "ボタンを初期設定に戻す",
    clear: "割り当てをすべて解除",
  },
};
