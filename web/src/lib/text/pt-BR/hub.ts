import { count, plural } from "../grammar";
import type * as english from "../hub";

export const hubText: typeof english.hubText = {
  title: "Arcade",
  tagline: "Um arcade de coisas que caem",
  closed: "Fechado",
  games: "Jogos",
  today: "Hoje",
  here: (people) => `${count(people)} aqui`,
  dailyOf: (game, mode) => `Desafio de hoje no ${game}: ${mode}`,
  done: "Feito",
  streak: (days) =>
    plural(days, { one: `Sequência: ${days} dia`, other: `${count(days)} dias seguidos` }),
  pitches: {
    blocks: "Empilhe, gire e limpe, solo ou versus.",
    sand: "Todo bloco se desfaz em areia.",
    four: "Encare um amigo ou a máquina perfeita.",
  },
};
