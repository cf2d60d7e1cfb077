import type * as english from "../challenges";
import { count } from "../grammar";

export const challengeText: typeof english.challengeText = {
  challenge: "Défier",
  challengePlayer: (name) => `Défier ${name}`,

  dialog: {
    game: "Jeu",
    clock: "Cadence",
    noClock: "Libre",
    firstTo: "Manches à gagner",
    rated: "Classé",
    neverRated: "Une partie contre un bot ne change aucune cote.",
    notHere: "Cette personne n’est pas là pour l’instant. Un défi attend trois minutes.",
    send: "Envoyer le défi",
    muted: "L’hôte t’a coupé le chat : tu ne peux défier personne.",
    gone: "Cette personne ne peut plus jouer ici.",
  },

  notice: {
    label: "Défi",
    incoming: (name, terms) => `${name} te défie : ${terms}`,
    andMore: (news, others) => `${news} (et ${count(others)} de plus)`,
    outgoing: (name) => `${name} doit répondre à ton défi`,
    accepted: (name) => `${name} a accepté ton défi`,
    pauseToAnswer: "Pause pour répondre",
    accept: "Accepter",
    decline: "Refuser",
    mute: (name) => `Ignorer ${name}`,
    withdraw: "Retirer",
  },

  declined: (name) => `${name} a refusé ton défi.`,
  declinedFor: {
    busy: (name) => `${name} joue déjà une autre partie.`,
    other_game: (name) => `${name} ne joue pas à ce jeu.`,
  },
  expired: (name) => `${name} n’a pas répondu à ton défi.`,

  headToHead: {
    heading: "Votre face-à-face",
    none: "Vous n’avez encore terminé aucune partie ensemble.",
    record: (wins, draws, losses) => `${count(wins)} V, ${count(draws)} N, ${count(losses)} D`,
    isBot:
      "C’est un bot. Il a son propre classement, et une partie contre lui ne change aucune cote.",
  },

  addBot: { title: "Ajouter un bot", level: "Niveau", add: "Ajouter" },
};
