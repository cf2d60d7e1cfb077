import { count, plural } from "../grammar";
import type * as english from "../tournamentTerms";
import { commonText } from "./common";

export const termsText: typeof english.termsText = {
  formats: {
    arena: "Arène",
    swiss: "Suisse",
    round_robin: "Championnat",
    knockout: "Coupe",
    contest: "Concours",
  },
  contestOf: (mode) => `Concours ${mode}`,
  bestOf: (games) =>
    plural(games, { one: `En ${games} partie`, other: `Au meilleur des ${games}` }),
  withBots: "Ouvert aux bots",
  meetTwice: "Aller-retour",
  players: (total) => plural(total, { one: `${total} joueur`, other: `${count(total)} joueurs` }),
  lines: (total) => plural(total, { one: `${total} ligne`, other: `${count(total)} lignes` }),
  wonBy: (name) => `Gagné par ${name}`,
  place: (rank, total) => `${commonText.ordinal(rank)} sur ${count(total)}`,
  older: "Plus anciens",
  enter: "S’inscrire",
  watch: "Voir",
  results: "Résultats",

  notice: {
    label: "Ton tournoi",
    open: "Voir",
    play: "Jouer",
    dismiss: "Fermer",
    gameIsOn: (name, opponent) => `${name} : ta partie contre ${opponent} est lancée`,
    contestIsOn: (name) => `${name} : c’est parti`,
    paused: (name) => `${name} : tu es en pause`,
    over: (name) => `${name} : c’est fini`,
    waiting: (name) => `${name} : tu participes, et ta prochaine partie s’ouvrira toute seule`,
  },
};
