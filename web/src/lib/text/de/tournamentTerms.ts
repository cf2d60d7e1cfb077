import { count, plural } from "../grammar";
import type * as english from "../tournamentTerms";
import { commonText } from "./common";

export const termsText: typeof english.termsText = {
  formats: {
    arena: "Arena",
    swiss: "Schweizer",
    round_robin: "Runden\u00ADturnier",
    knockout: "K.-o.-System",
    contest: "Wettkampf",
  },
  contestOf: (mode) => `Wettkampf: ${mode}`,
  bestOf: (games) => `Best of ${games}`,
  withBots: "Bots erlaubt",
  meetTwice: "Mit Rückrunde",
  players: (total) => `${count(total)} Spieler`,
  lines: (total) => plural(total, { one: `${total} Reihe`, other: `${count(total)} Reihen` }),
  wonBy: (name) => `Sieg für ${name}`,
  place: (rank, total) => `${commonText.ordinal(rank)} von ${count(total)}`,
  older: "Ältere zeigen",
  enter: "Antreten",
  watch: "Zusehen",
  results: "Endstand",

  notice: {
    label: "Dein Turnier",
    open: "Öffnen",
    play: "Spielen",
    dismiss: "Schließen",
    gameIsOn: (name, opponent) => `${name}: Dein Spiel gegen ${opponent} läuft`,
    contestIsOn: (name) => `„${name}“ läuft`,
    paused: (name) => `Du pausierst bei „${name}“`,
    over: (name) => `„${name}“ ist vorbei`,
    waiting: (name) => `Du bist bei „${name}“ dabei und wirst zum nächsten Spiel gebracht`,
  },
};
