// The settings dialog of every game.

import { translated } from "./grammar";

export const settingsText = translated("settingsText", {
  section: "Section",
  tabs: { general: "General", keys: "Keys", gamepad: "Gamepad", handling: "Handling" },

  sound: { label: "Sound" },
  effects: { label: "Effects" },
  music: { label: "Music" },
  patterns: { label: "Patterns", hint: "Tell colours apart by their marks" },
  lessMotion: { label: "Less motion", hint: "No shake, particles or moving stars" },

  lesson: "Show the lesson again",
  lessonIsOn: "The lesson will be in your next game.",

  das: { label: "DAS", hint: "Wait before a held key repeats", unit: "ms" },
  arr: { label: "ARR", hint: "Time between repeats", unit: "ms" },
  dasCut: { label: "DAS cut", hint: "Pause in repeats after a turn or a new piece", unit: "ms" },
  dropGuard: {
    label: "Drop guard",
    hint: "Ignore a drop just after a piece lands by itself",
    unit: "ms",
  },
  softDropGuard: {
    label: "Soft drop guard",
    hint: "Each new piece needs a new press of soft drop",
  },
  dasCancel: { label: "DAS cancel", hint: "Start the wait afresh on changing direction" },
  appliesLater: "Changes apply from your next game.",
  restoreHandling: "Restore the usual handling",

  press: "Press…",
  add: "Add",
  keys: {
    slot: (action: string, number: number) => `${action}, key ${number}: `,
    choose: "Choose a key to change it.",
    waiting: "Press the new key. Backspace clears it, and Esc leaves it.",
    reserved: "The browser needs that key. Try another.",
    takenFrom: (action: string) => `That key no longer does "${action}".`,
    restore: "Restore the usual keys",
  },
  buttons: {
    slot: (action: string, number: number) => `${action}, button ${number}: `,
    connect: "Connect a gamepad, and press one of its buttons.",
    choose: "Choose a button to change it.",
    unknownPad: "The browser does not know this gamepad, so choose a button for each action.",
    waiting: "Press the new button. Backspace clears it, and Esc leaves it.",
    takenFrom: (action: string) => `That button no longer does "${action}".`,
    restore: "Restore the usual buttons",
    clear: "Clear these buttons",
  },
});
