import type * as english from "../contest";
import { plural } from "../grammar";

export const contestText: typeof english.contestText = {
  standings: "Classement",
  getReady: "Prépare-toi",
  rules: (mode, tries, minutes) =>
    plural(tries, {
      one: `${mode}, avec les mêmes pièces pour tous. Tu as un seul essai, en ${minutes} min.`,
      other: `${mode}, avec les mêmes pièces pour tous. Le meilleur de tes ${tries} essais en ${minutes} min compte.`,
    }),
  tryOf: (number, tries) => `Essai ${number} sur ${tries}`,
  timeLeft: (time) => `Reste ${time}`,
  clockRuns: "Le chrono du concours continue.",
  endTry: "Finir cet essai",
  nextTry: (left) => `Essai suivant (reste ${left})`,
  yourBest: "Ton record",

  noTriesLeft: "Plus d’essais",
  tryOver: "Essai fini",
  timeIsUp: "Temps écoulé",
  sending: "Envoi de ton essai…",
  notSent: "Ton score ne passe pas. On réessaie.",
  wentOnElsewhere: "Cet essai a continué dans un autre onglet : le voici tel qu’il y est.",
};
