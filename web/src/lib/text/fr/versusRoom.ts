import { plural } from "../grammar";
import type * as english from "../versusRoom";

export const versusRoomText: typeof english.versusRoomText = {
  lobby: {
    quickPlay: (wins) =>
      `Un match classé, à un contre un, en ${plural(wins, { one: `${wins} manche gagnante`, other: `${wins} manches gagnantes` })}.`,
    seats: "Places",
    links: {
      computer: ["Ordinateur", "Six niveaux, même hors ligne"],
      solo: ["Solo", "Tous les modes, en solo"],
    },
    guide: {
      blocks: [
        [
          "Attaque",
          "Tout le monde reçoit les mêmes pièces. Un double envoie une ligne de déchets, un triple deux et un quad quatre. Un T-spin envoie le double de ses lignes, et les combos, back-to-back et perfect clears en envoient plus.",
        ],
        [
          "Défense",
          "La jauge à côté de ta grille montre ce qui arrive. Tes attaques l’annulent d’abord, et les déchets ne montent qu’après une pièce qui n’efface rien. Le dernier en lice gagne la manche.",
        ],
      ],
      sand: [
        [
          "Attaque",
          "Les lignes que tu effaces tombent en sable gris chez ton adversaire. Efface pièce après pièce pour tenir un combo, qui en envoie jusqu’à trois fois plus.",
        ],
        [
          "Défense",
          "Une flèche montre où le sable gris va tomber, trois secondes avant. Efface des lignes d’ici là pour l’annuler. Le sable devient humide et la limite descend : garde ton tas bien plat.",
        ],
      ],
    },
  },

  waiting: {
    readyToStart: "Tout est prêt",
    chat: "Chat de salle",
    howToPlay: "Comment jouer",
    controls: "Commandes",
    players: "Joueurs",
    playerCount: (players, seats) => `Joueurs : ${players} sur ${seats}`,
    host: "Hôte",
    remove: (name) => `Exclure ${name}`,
    setUp: (name) => `Équipe et handicap pour ${name}`,
    matchesWon: (matches) =>
      plural(matches, { one: `${matches} gagné`, other: `${matches} gagnés` }),
    oneTeam: "Tout le monde est dans la même équipe. Déplace quelqu’un.",
    projector: "Écran à projeter",
    start: "Lancer",
    addBot: "Ajouter un bot",
    add: "Ajouter",
    leave: "Quitter",
    inviteSomeone: "Invite quelqu’un, ou ajoute un bot.",
    waitingFor: (host) => `${host} doit lancer le match.`,
    removed: "L’hôte t’a retiré ta place dans ce match. Tu peux encore le regarder.",
  },

  yourMatchIsOn: "Ton match est lancé",
  matchOf: (game) => `Match de ${game}`,
  forfeit: "Abandon",
  matchOver: "Fin du match",
  restarting: "L’arcade redémarre…",
  reconnecting: "Reconnexion…",
  moveOrLose: "Joue, ou tu perds",
  waitingForPlayers: "En attente des joueurs",
  inAnotherTab: "En jeu dans un autre onglet",
  playedOn: "Le jeu a avancé sans toi",
  boardCorrected: "Grille corrigée",
  awayFor: (secondsLeft) => `Absent ${secondsLeft}`,
  left: "Parti",
  noScreen: "Seules les salles de Block Fall et de Sandtris ont un écran à projeter.",
  runningScore: "Matchs gagnés dans cette salle",
  replay: "Replay",
  newMatch: "Autre match",
};
