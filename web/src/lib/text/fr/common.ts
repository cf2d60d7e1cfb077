import type * as english from "../common";
import { count, plural, rich } from "../grammar";

export const commonText: typeof english.commonText = {
  siteName: "Plummet",
  tabTitle: (page, site) => `${page} · ${site}`,
  games: { blocks: "Block Fall", sand: "Sandtris", four: "4 à la suite" },
  modes: {
    marathon: "Marathon",
    sprint: "Sprint",
    sprint20: "Sprint 20",
    sprint100: "Sprint 100",
    ultra: "Ultra",
    dig: "Forage",
    dig100: "Forage 100",
    practice: "Libre",
    retro: "Rétro",
    classic: "Classique",
    speed: "Vitesse",
    zen: "Zen",
    colour: "Chrono couleur",
    endless: "Infini couleur",
    endless_medium: "Infini moyen",
    endless_hard: "Infini difficile",
    endless_practice: "Infini libre",
    race: "Course couleur",
    daily: "Du jour",
  },

  back: "Retour",
  cancel: "Annuler",
  close: "Fermer",
  copied: "Copié",
  copy: "Copier",
  done: "OK",
  loading: "Chargement…",
  play: "Jouer",
  playAgain: "Rejouer",
  save: "Valider",
  tryAgain: "Réessayer",

  allGames: "Tous les jeux",
  seeAllGames: "Voir tous les jeux",
  leaderboards: "Classements",
  tournaments: "Tournois",
  lobby: "Lobby",
  menu: "Menu",
  settings: "Réglages",
  console: "Console",
  yourProfile: "Ton profil",
  onThisDevice: "Sur cet appareil",
  mute: "Couper le son",
  turnSoundOn: "Activer le son",

  loopbackLink: (command) =>
    rich`Ce lien ne marche que sur cet ordinateur. Pour le partager, lance l’arcade avec ${command}.`,
  withUnit: (label, unit) => `${label} (${unit})`,
  outOfRange: (label, min, max, kept) =>
    `« ${label} » va de ${min} à ${max} : la valeur reste à ${kept}.`,

  ordinal: (rank) => count(rank) + plural(rank, { one: "er", other: "e" }, "ordinal"),
  language: "Langue",
  automatic: "Automatique",
  modelMade: "Cette traduction a été faite par un modèle de langage et peut contenir des erreurs.",

  justNow: "À l’instant",
  onlineClosed: "Le jeu en ligne t’est fermé",
};
