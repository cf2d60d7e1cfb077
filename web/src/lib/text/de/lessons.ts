import { rich } from "../grammar";
import type * as english from "../lessons";

export const lessonText: typeof english.lessonText = {
  lesson: "Tutorial",
  skip: "Beenden",
  step: (step, steps) => `Schritt ${step}/${steps}`,
  finished: "Das war’s schon. Viel Spaß!",
  touch: {
    move: "Zum Lenken seitlich ziehen",
    rotate: "Tippen dreht",
    drop: "Kurz runterwischen wirft ab",
    hold: "Hochwischen hebt ein Teil für später auf",
    column: "Tippe auf eine Spalte für deinen Stein",
  },
  keys: {
    move: (keys) => rich`Lenken mit ${keys}`,
    rotate: (keys) => rich`Drehen mit ${keys}`,
    drop: (keys) => rich`Abwerfen mit ${keys}`,
    hold: (keys) => rich`Teil für später aufheben mit ${keys}`,
  },
  mouse: {
    move: (keys) => rich`Lenken mit der Maus oder ${keys}`,
    rotate: (keys) => rich`Drehen mit Rechtsklick oder ${keys}`,
    drop: (keys) => rich`Abwerfen mit Klick oder ${keys}`,
    column: "Klicke auf eine Spalte oder drücke 1 bis 7 für deinen Stein",
  },
  goals: {
    row: "Fülle eine Reihe von Wand zu Wand",
    sandRow: "Verteile den Sand, bis er den Boden von Wand zu Wand bedeckt",
    colour: "Verbinde beide Wände mit einer Farbe. Die Balken oben zeigen die Lücken",
    four: "Reihe vier auf: quer, hoch oder schräg. Blocke gegnerische Dreier",
  },
};
