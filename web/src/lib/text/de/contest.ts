import type * as english from "../contest";
import { plural } from "../grammar";

export const contestText: typeof english.contestText = {
  standings: "Tabelle",
  getReady: "Bereit?",
  rules: (mode, tries, minutes) =>
    plural(tries, {
      one: `${mode}, mit denselben Teilen für alle. Du hast einen Versuch in ${minutes} Min.`,
      other: `${mode}, mit denselben Teilen für alle. Der beste deiner ${tries} Versuche in ${minutes} Min. zählt.`,
    }),
  tryOf: (number, tries) => `Versuch ${number}/${tries}`,
  timeLeft: (time) => `Noch ${time}`,
  clockRuns: "Die Uhr des Wettkampfs läuft weiter.",
  endTry: "Versuch beenden",
  nextTry: (left) => `Neuer Versuch (noch ${left})`,
  yourBest: "Dein Rekord",

  noTriesLeft: "Kein Versuch mehr",
  tryOver: "Versuch vorbei",
  timeIsUp: "Zeit ist um",
  sending: "Versuch wird gesendet…",
  notSent: "Dein Ergebnis kommt nicht durch. Es wird weiter gesendet.",
  wentOnElsewhere: "Dieser Versuch lief in einem anderen Tab weiter. Du siehst den Stand von dort.",
};
