import { count, plural } from "../grammar";
import type * as english from "../solo";

export const soloText: typeof english.soloText = {
  start: "Jouer",
  playDaily: "Défi du jour",
  newGame: "Rejouer",
  modes: "Modes",
  versus: "Versus",
  ranks: "Scores",
  download: "Télécharger",
  openReplayFile: "Ouvrir un replay",
  yourBest: (result) => `Ton record : ${result}`,
  newBest: "Nouveau record perso",
  record: "Nouveau record",
  shortOf: {
    today: (gap, place) => `À ${gap} du ${place} aujourd’hui`,
    week: (gap, place) => `À ${gap} du ${place} cette semaine`,
    all: (gap, place) => `À ${gap} du ${place} au général`,
  },
  shortOfBest: (gap) => `À ${gap} de ton record`,
  betterBy: (gap) => `${gap} de mieux qu’avant`,
  seconds: (seconds) => `${seconds} s`,
  cannotSave: "Ce navigateur ne peut pas enregistrer ta partie.",

  hints: { label: "Aide", hint: "Montre où l’ordinateur jouerait" },
  computersChoice: "Le choix de l’ordinateur",

  streak: (days) => plural(days, { one: `${days} jour`, other: `${count(days)} jours` }),
  daysInARow: (days) =>
    plural(days, { one: `Série de ${days} jour`, other: `${count(days)} jours de suite` }),
  dailyUnavailable: { banned: "Accès refusé", signedOut: "Session fermée", offline: "Hors ligne" },

  unranked: { short: "Non classé", full: "Non classé" },
  rankedOnSignIn: { short: "Classé après connexion", full: "Classé après connexion" },
  notRanked: {
    linked: { short: "Non classé", full: "Non classé : pièces d’un lien" },
    banned: { short: "Non classé", full: "Non classé : compte banni" },
    signedOut: { short: "Non classé", full: "Non classé : session fermée" },
    refused: { short: "Non classé", full: "Non classé : refus de l’arcade" },
    offline: { short: "Non classé", full: "Non classé : hors ligne" },
  },
  noDaily: {
    banned: { short: "Pas de défi", full: "Pas de défi : compte banni" },
    signedOut: { short: "Pas de défi", full: "Pas de défi : session fermée" },
    refused: { short: "Pas de défi", full: "Pas de défi : refus de l’arcade" },
    offline: { short: "Pas de défi", full: "Pas de défi : hors ligne" },
  },

  paused: {
    confirmRestart: "Appuie encore sur Relancer pour abandonner.",
    confirmRestartWith: (key) => `Appuie encore sur Relancer (${key}) pour abandonner.`,
    takenOver: "Tu as pris la main sur un replay. C’est un entraînement, non classé.",
    unranked: "Cette partie n’est pas classée.",
    pastDaily: "Le défi d’un jour passé.",
    daily: "Le défi du jour.",
    nextGame: (warning) => `Partie suivante · ${warning}`,
  },

  run: {
    sending: "Vérification de ta partie…",
    notStored:
      "Pas encore envoyée, et ce navigateur ne peut pas l’enregistrer. Garde cette page ouverte.",
    waiting: "Enregistrée. Elle sera classée quand l’arcade répondra.",
    held: "Ta session a été fermée. Cette partie est gardée jusqu’à ta connexion.",
    refused: (reason) => `Non classé. ${reason}`,
    practice: "Entraînement : non classé.",
    ownSeed: "Non classé : les pièces n’ont pas été tirées par l’arcade.",
    unfinished: "Seule une partie terminée est classée.",
    tooLong: "Partie trop longue pour être classée.",
  },
  rankIn: {
    today: (rank) => `n° ${rank} du jour`,
    week: (rank) => `n° ${rank} de la semaine`,
    all: (rank) => `n° ${rank} au général`,
  },
  rankOn: (rank, date) => `n° ${rank} le ${date}`,
  stillRanked: (place) => `Tu restes ${place}`,
  resultToShare: "Ton résultat, à partager",
  dailyOf: (game, date) => `${game}, défi du ${date}`,

  openingReplay: "Ouverture du replay…",
  backToGame: "Retour au jeu",
  takeOver: "Jouer d’ici",
  makeLink: "Créer un lien",
  raceRun: "Défier ce temps",
};
