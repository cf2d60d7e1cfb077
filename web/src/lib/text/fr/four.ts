import type { Side } from "#generated/types/four";
import type * as english from "../four";
import { plural } from "../grammar";

const colours: Record<Side, string> = { first: "Rose", second: "Jaune" };

type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell): string => `colonne ${column}, rangée ${row}`;

export const fourText: typeof english.fourText = {
  colours,
  draw: "Égalité",
  wins: (name) => `${name} gagne`,
  toMove: (name) => `À ${name} de jouer`,
  yourTurn: "À toi",
  undo: "Annuler",
  newGame: "Rejouer",
  review: "Bilan",
  result: "Résultat",
  seriesScore: "Score dans cette salle",

  verdict: (verdict) =>
    verdict.result === "draw"
      ? "nulle"
      : `${verdict.result === "win" ? "gagne" : "perd"} en ${verdict.moves}`,
  verdictLabels: { win: "gagne en", loss: "perd en", draw: "nulle" },

  stepper: {
    start: "Début",
    previous: "Coup précédent",
    next: "Coup suivant",
    last: "Dernier coup",
    position: (move, total) => `Coup ${move} sur ${total}`,
  },

  speech: {
    board: "Grille",
    columns: "Colonnes",
    column: (column) => `Colonne ${column}`,
    row: (row) => `Rangée ${row}`,
    columnFacts: (column, facts) => `Colonne ${column} : ${facts.join(" ; ")}`,
    full: "pleine",
    empty: "vide",
    tokens: (sides) => `depuis le bas ${sides.map((side) => colours[side]).join(", ")}`,
    winningToken: (side) => `${colours[side]}, gagnant`,
    cannotMove: "Tu ne peux pas jouer maintenant.",
    columnIsFull: (column) => `La colonne ${column} est pleine.`,
    boardIsEmpty: "La grille est vide.",
    backToMove: (move) => `Retour au coup ${move}.`,
    onToMove: (move) => `Coup ${move}.`,
    played: (side, at) => `${colours[side]} a joué ${cell(at)}.`,
    winningLine: (cells) => `Alignement : ${cells.map(cell).join(" ; ")}.`,
  },

  local: {
    title: "Deux joueurs",
    seatNotes: { first: "Commence", second: "Joue en second" },
    download: "Télécharger (jeu hors ligne)",
  },

  lobby: {
    quickPlay: "Une partie classée, avec trois minutes chacun et deux secondes par coup.",
    clock: "Cadence : minutes + secondes par coup",
    noClock: "Libre",
    whoStarts: "Qui commence",
    starters: { creator: "Moi", opponent: "Adversaire", random: "Hasard" },
    links: {
      computer: ["Ordinateur", "Six niveaux, jusqu’à parfait"],
      puzzles: ["Énigmes", "Une nouvelle chaque jour"],
      analysis: ["Analyse", "Chaque coup, résolu"],
      local: ["Un seul écran", "À deux, chacun son tour"],
    },
    howToPlay: "Comment jouer",
    rules:
      "À tour de rôle, lâchez un jeton dans une colonne. Le premier à en aligner quatre, à l’horizontale, à la verticale ou en diagonale, gagne. Grille pleine : égalité.",
    controls: "Clique ou touche une colonne, tape de 1 à 7, ou utilise les flèches et Entrée.",
    didYouKnow: "Le savais-tu ?",
    anotherFact: "Une autre",
    trivia: [
      "Le jeu a été résolu en octobre 1988, par James D. Allen puis, deux semaines plus tard, par Victor Allis.",
      "En jouant parfaitement, le premier joueur gagne, mais seulement s’il commence au milieu.",
      "Une partie parfaite dure 41 coups : il reste donc une case vide dans la grille.",
      "Commencer à côté de la colonne du milieu mène à la nulle. Plus loin, c’est perdu.",
      "Il y a 69 façons d’aligner quatre jetons : 24 horizontales, 21 verticales et 24 diagonales.",
      "Une case de coin fait partie de 3 alignements possibles. Les deux cases du centre, de 13 chacune.",
      "La grille peut contenir 4 531 985 219 092 positions différentes.",
    ],
  },

  online: {
    waiting: "En attente d’un adversaire",
    emptySeat: "Place libre",
    playsAs: (name, side) => `${name} joue ${colours[side]}.`,
    youPlayAs: (side, opponent) => `Tu joues ${colours[side]}, contre ${opponent}.`,
    rating: "Cote",
    ratingChange: "Variation de cote",
    yourRating: (rating) => `Ta cote : ${rating}`,
    online: "En ligne",
    hasLeft: (name) => `${name} a quitté la salle.`,
    isBack: (name) => `${name} est de retour.`,
    secondsLeft: (n) =>
      plural(n, { one: `Il reste ${n} seconde.`, other: `Il reste ${n} secondes.` }),
    moveWithin: (seconds) => `Joue d’ici ${seconds} s, ou la partie est annulée`,
    moveOrLose: (seconds) => `Joue d’ici ${seconds} s, ou tu perds`,
    lostIn: (seconds) => `Sans coup joué, partie perdue dans ${seconds} s`,
    calledOffIn: (seconds) => `Sans coup joué, partie annulée dans ${seconds} s`,

    actions: {
      offer_draw: "Offrir nulle",
      accept_draw: "Accepter",
      decline_draw: "Refuser",
      forfeit: "Abandon",
      abort: "Annuler",
      claim_win: "Réclamer le gain",
    },
    closeRoom: "Fermer la salle",
    youOfferedDraw: "Tu as proposé la nulle",
    opponentOffersDraw: "Ton adversaire propose la nulle",
    offersDraw: (name) => `${name} propose la nulle`,
    drawDeclined: "Ton adversaire a refusé",
    claimIn: (seconds) => `Adversaire absent. Réclame le gain dans ${seconds} s.`,
    canClaim: "Tu peux réclamer le gain.",
  },
};
