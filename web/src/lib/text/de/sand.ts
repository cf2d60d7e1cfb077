import { SAND } from "#generated/types/constants";
import type * as english from "../sand";
import { playText } from "./play";

export const sandText: typeof english.sandText = {
  modes: {
    classic:
      "Fülle Reihen von Wand zu Wand, Farbe egal. Durch Regen türmt sich der Sand immer höher.",
    endless: "Verbinde beide Wände mit einer Farbe, solange du durchhältst.",
    endless_medium: "Verbinde beide Wände mit einer Farbe. Es gibt vier, und sie wechseln öfter.",
    endless_hard:
      "Verbinde beide Wände mit einer Farbe. Vier Farben fallen schnell und bunt gemischt.",
    endless_practice: "Verbinde beide Wände mit einer Farbe, in Ruhe und auf Wunsch mit Tipps.",
    race: `Verbinde beide Wände ${SAND.raceClears}-mal mit einer Farbe, so schnell du kannst.`,
    colour: "Drei Minuten. Verbinde beide Wände mit einer Farbe.",
    speed: "Fülle Reihen von Wand zu Wand, während die Teile immer schneller fallen.",
    zen: "Trockener Sand, ruhiges Tempo, ohne Ende.",
  },
  difficulty: "Schwierigkeit",
  difficulties: {
    endless_practice: "Übung",
    endless: "Leicht",
    endless_medium: "Mittel",
    endless_hard: "Schwer",
  },
  endings: { buried: "Begraben", time_up: playText.timeUp, finished: "Geschafft" },
  field: "Der Sand",
  sand: "Sand",
  slopes: ["Zerfließt", "Häufchen", "Berge", "Türme"],
  slope: (rise) => `Steigung ${rise} zu 1`,
  damper: "Regen: Der Sand türmt sich höher",
  faster: "Schneller!",
  clears: "Clears",
  clearsToGo: "Übrig",
  pieces: {
    pink: "Ein pinkes Teil",
    yellow: "Ein gelbes Teil",
    cyan: "Ein türkises Teil",
    lime: "Ein hellgrünes Teil",
  },
  combo: "Combo",
  comboOf: (length) => `Combo ×${length}`,
  topCombo: "Top-Combo",
  grains: "Körner",
  levelProgress: "Fortschritt zum nächsten Level",
  pourMarker: "Hier fällt gleich grauer Sand",

  vibration: { label: "Vibration", hint: "Auf Handys, die das können" },
  renderers: { auto: "Automatisch", voxel: "3D", flat: "Flach" },
};
