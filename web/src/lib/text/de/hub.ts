import { count, plural } from "../grammar";
import type * as english from "../hub";

export const hubText: typeof english.hubText = {
  title: "Arcade",
  tagline: "Die Arcade, in der alles fällt",
  closed: "Zu",
  games: "Spiele",
  today: "Heute",
  here: (people) => `${count(people)} hier`,
  dailyOf: (game, mode) => `Tages-Challenge in ${game}: ${mode}`,
  done: "Fertig",
  streak: (days) =>
    plural(days, { one: `${days} Tag in Folge`, other: `${count(days)} Tage in Folge` }),
  pitches: {
    blocks: "Stapeln, drehen, abräumen: solo oder Versus.",
    sand: "Jeder Block zerfällt zu Sand.",
    four: "Gegen Freunde oder die perfekte Engine.",
  },
};
