import { count, plural } from "../grammar";
import type * as english from "../hub";

export const hubText: typeof english.hubText = {
  title: "Arcade",
  tagline: "Un arcade de cosas que caen",
  closed: "Cerrado",
  games: "Juegos",
  today: "Hoy",
  here: (people) => `${count(people)} aquí`,
  dailyOf: (game, mode) => `Reto de hoy de ${game}: ${mode}`,
  done: "Hecho",
  streak: (days) =>
    plural(days, { one: `Racha de ${days} día`, other: `${count(days)} días seguidos` }),
  pitches: {
    blocks: "Apila, gira y limpia, a solas o en duelo.",
    sand: "Cada bloque se deshace en arena.",
    four: "Reta a un amigo o a la máquina perfecta.",
  },
};
