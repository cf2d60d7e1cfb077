import { LIMITS } from "#generated/types/constants";
import { count, plural, rich } from "../grammar";
import type * as english from "../players";

export const playersText: typeof english.playersText = {
  player: "Joueur",
  rename: "Renommer",
  noProfile: "Aucun profil à afficher",
  seeLeaderboards: "Voir les classements",

  dailyStreak: (days) =>
    plural(days, { one: `série de ${days} jour`, other: `série de ${count(days)} jours` }),
  noRuns: "Pas encore de partie classée.",
  rank: (rank) => `n° ${rank}`,
  lastRuns: (mode, runs) =>
    plural(runs, {
      one: `${mode} : la dernière partie`,
      other: `${mode} : les ${runs} dernières parties`,
    }),
  watchBest: (mode) => `Voir le record en ${mode}`,
  recentRuns: "Parties récentes",
  dailyRun: (mode) => `${mode} du jour`,
  showMore: "Voir plus",
  trend: "Courbe",
  resultTrend: "Résultat",
  trends: {
    pieces_per_second: { short: "Vitesse", full: "Pièces par seconde" },
    keys_per_piece: { short: "Appuis", full: "Appuis par pièce" },
    finesse: { short: "Finesse", full: "Finesse" },
    attack_per_minute: { short: "Attaque", full: "Attaque par minute" },
  },
  noChart: "Une courbe de progression apparaît après la deuxième partie.",
  chart: (first, last, best) => `De ${first} à ${last}, au mieux ${best}`,

  versus: (game) => `${game} versus`,
  matches: (game) => `Matchs de ${game}`,
  history: "Historique",
  rating: "Cote",
  ratedGames: "Parties classées",
  noGames: "Aucune partie terminée. Les parties rapides comptent pour la cote.",
  olderGames: "Plus anciennes",
  outcomes: { win: "Gagné", loss: "Perdu", draw: "Nul", none: "Sans résultat" },

  account: "Compte",
  signsInAs: (login) =>
    rich`Tu peux te connecter sur tout appareil avec l’identifiant « ${login} ».`,
  isGuest:
    "Tu joues en mode invité dans ce navigateur. Ajoute un mot de passe pour retrouver ton compte ailleurs.",
  addPassword: "Créer un mot de passe",
  addPasswordNote:
    "Si tu perds ton mot de passe, l’hôte peut te dépanner. Personne d’autre ne voit ton identifiant.",
  changePassword: "Modifier le mot de passe",
  changePasswordNote:
    "Si tu perds ton mot de passe, l’hôte peut te dépanner. Tes autres appareils seront déconnectés.",
  rescuedNote:
    "Te revoilà. Choisis un mot de passe pour te connecter sans aide la prochaine fois. Tes autres appareils seront déconnectés.",
  login: "Identifiant",
  password: "Mot de passe",
  currentPassword: "Mot de passe actuel",
  newPassword: `Nouveau mot de passe, ${LIMITS.shortestPassword} caractères minimum`,
  signIn: "Connexion",
  signInNote: "Tu laisses derrière toi ton compte invité, avec ses parties et ses scores.",
  signOut: "Déconnexion",
  downloadData: "Exporter mes données",
  deleteData: "Effacer mes données",
  deleteTitle: "Effacer tes données ?",
  deleteNote: (name) =>
    rich`Le compte ${name} sera supprimé. Ton nom, tes scores, tes replays, ta cote et tes messages sont effacés, et tes parties en cours abandonnées. Tes adversaires gardent vos parties, sans ton nom. C’est irréversible.`,
  deleteForGood: "Effacer pour de bon",

  signedOut: "Ta session a été fermée",
  passwordChanged: (name) =>
    rich`Le mot de passe du compte ${name} a peut-être été changé sur un autre appareil. Tes résultats et tes parties en cours sont gardés ici jusqu’à ta connexion.`,
  playAsGuest: "Jouer en invité",
  guestForgotten: (name) =>
    rich`L’arcade ne reconnaît plus ce navigateur comme le compte invité ${name}. Les cookies ont peut-être été effacés. Tu gardes tes records et tes parties en cours sur cet appareil, hors classement.`,
  askForRescue: "Pour retrouver ce compte, demande un lien de secours à l’hôte.",
  becomeNewGuest: "Continuer en nouvel invité",
};
