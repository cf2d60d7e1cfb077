import type * as english from "../challenges";
import { count } from "../grammar";

export const challengeText: typeof english.challengeText = {
  challenge: "Zum Duell",
  challengePlayer: (name) => `${name} herausfordern`,

  dialog: {
    game: "Spiel",
    clock: "Uhr",
    noClock: "Ohne",
    firstTo: "Gewinnrunden",
    rated: "Gewertet",
    neverRated: "Ein Spiel gegen einen Bot ändert keine Wertung.",
    notHere: "Die Person ist gerade nicht da. Eine Herausforderung gilt drei Minuten.",
    send: "Herausfordern",
    muted: "Der Host hat dich stummgeschaltet, daher kannst du niemanden herausfordern.",
    gone: "Diese Person kann hier nicht mehr spielen.",
  },

  notice: {
    label: "Duell",
    incoming: (name, terms) => `${name} fordert dich heraus: ${terms}`,
    andMore: (news, others) => `${news} (und noch ${count(others)})`,
    outgoing: (name) => `Warte auf die Antwort von ${name}`,
    accepted: (name) => `${name} nimmt deine Herausforderung an`,
    pauseToAnswer: "Pause & antworten",
    accept: "Annehmen",
    decline: "Ablehnen",
    mute: (name) => `${name} ignorieren`,
    withdraw: "Abbrechen",
  },

  declined: (name) => `${name} hat deine Herausforderung abgelehnt.`,
  declinedFor: {
    busy: (name) => `${name} ist gerade in einem anderen Spiel.`,
    other_game: (name) => `${name} spielt dieses Spiel nicht.`,
  },
  expired: (name) => `${name} hat auf deine Herausforderung nicht geantwortet.`,

  headToHead: {
    heading: "Euer direkter Vergleich",
    none: "Ihr habt noch kein Spiel gegeneinander beendet.",
    record: (wins, draws, losses) =>
      `${count(wins)} gewonnen, ${count(draws)} remis, ${count(losses)} verloren`,
    isBot:
      "Das ist ein Bot. Er hat eine eigene Rangliste, und ein Spiel gegen ihn ändert keine Wertung.",
  },

  addBot: { title: "Bot hinzufügen", level: "Stufe", add: "Hinzu" },
};
