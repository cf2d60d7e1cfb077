// An entrant's screen in a contest.

import { plural, translated } from "./grammar";

export const contestText = translated("contestText", {
  standings: "Standings",
  getReady: "Get ready",
  rules: (mode: string, tries: number, minutes: number) =>
    plural(tries, {
      one: `${mode}, with the same pieces for everyone. You have one try, within ${minutes} min.`,
      other: `${mode}, with the same pieces for everyone. The best of your ${tries} tries in ${minutes} min counts.`,
    }),
  tryOf: (number: number, tries: number) => `Try ${number} of ${tries}`,
  timeLeft: (time: string) => `${time} left`,
  clockRuns: "The contest's clock runs on.",
  endTry: "End this try",
  nextTry: (left: number) => `Next try (${left} left)`,
  yourBest: "Your best",

  noTriesLeft: "No tries left",
  tryOver: "Try over",
  timeIsUp: "Time is up",
  sending: "Sending your try…",
  notSent: "Your score is not getting through. Still trying.",
  wentOnElsewhere: "This try went on in another tab, so it is shown as it stands there.",
});
