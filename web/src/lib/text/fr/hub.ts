import { count, plural } from "../grammar";
import type * as english from "../hub";

export const hubText: typeof english.hubText = {
  title: "Arcade",
  tagline: "L’arcade où tout tombe",
  closed: "Fermé",
  games: "Jeux",
  today: "Aujourd’hui",
  here: (people) => `${count(people)} ici`,
  dailyOf: (game, mode) => `Défi ${game} du jour : ${mode}`,
  done: "Fait",
  streak: (days) =>
    plural(days, { one: `Série de ${days} jour`, other: `${count(days)} jours de suite` }),
  pitches: {
    blocks: "Empile, tourne, efface, en solo ou en versus.",
    sand: "Chaque bloc s’effrite en sable.",
    four: "Défie tes amis, ou un solveur parfait.",
  },
};
