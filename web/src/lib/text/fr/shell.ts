import type * as english from "../shell";

export const shellText: typeof english.shellText = {
  loading: "Chargement",
  loadFailed: "Cette page ne s’est pas chargée",
  checkConnection: (cause) => `Vérifie ta connexion. (${cause})`,
  notFound: "Rien par ici",
  notFoundAdvice:
    "Cette adresse n’est ni un jeu ni une salle. Si tu as une invitation, le numéro de la salle suffit.",

  anotherPlayer: "Un autre joueur est là",
  anotherPlayerDetail: (name) =>
    `Ce navigateur est maintenant connecté sous le nom ${name}. La page ouverte était celle du joueur précédent.`,
  signedOutElsewhere: "Tu as fermé ta session",
  signedOutElsewhereDetail:
    "Plus personne n’est connecté. La page ouverte était celle du joueur précédent.",
  continue: "Continuer",

  banned: "Cette arcade t’est fermée",
  gameClosed: (game) => `${game} est fermé`,
  gameClosedDetail:
    "L’hôte l’a fermé pour l’instant. Toute partie en cours est gardée, et cette page se rouvrira toute seule.",
  eyesUp: "Lève les yeux !",
  pausedByHost:
    "L’hôte a mis tout le monde en pause. Les chronos sont arrêtés, et ta partie t’attend.",
  resumeEveryone: "Reprise générale",
  getReady: "Prépare-toi",

  savedRunRanked: (mode, result) => `Ta partie enregistrée a été classée : ${mode} ${result}`,
  savedRunRefused: (reason) => `Ta partie enregistrée n’a pas été classée. ${reason}`,
};
