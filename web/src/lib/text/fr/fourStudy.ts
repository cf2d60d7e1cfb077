import type { Verdict } from "#generated/types/solver";
import type * as english from "../fourStudy";
import { count, plural } from "../grammar";
import { fourText } from "./four";

const { colours } = fourText;

const forecast = (it: english.Forecast): string =>
  it ? `${colours[it.winner]} gagne en ${it.moves}` : "partie nulle";
const leadsTo = (it: Verdict): string =>
  it.result === "draw" ? "fait nulle" : fourText.verdict(it);

export const studyText: typeof english.studyText = {
  noAnswer: "Le solveur ne répond pas",
  fetching: "Chargement de la partie…",
  perfectPlay: (it) => `En jeu parfait : ${forecast(it)}`,
  analyse: "Analyser",

  faults: {
    mustBeginWithOne: "les coups numérotés doivent commencer par « 1. »",
    wrongNumber: (found, expected) => `le numéro « ${found}. » est à la place de « ${expected}. »`,
    wrongCount: (number, moves) =>
      plural(moves, {
        one: `« ${number}. » doit avoir un coup`,
        other: `« ${number}. » doit avoir deux coups`,
      }),
    cannotFetch: "ce lien ne contient aucun coup, et ce fichier ne peut pas charger de partie",
    unknownGame: "ce lien ne contient aucun coup, et n’est pas une partie de cette arcade",
    otherGame: "ce lien mène à un match d’un autre jeu",
    unfinished: "cette partie n’est pas encore finie",
  },

  computer: {
    title: "Contre l’ordinateur",
    intro: (side) => `Tu joues ${colours[side]}, contre l’ordinateur.`,
    you: "Toi",
    computer: "Ordinateur",
    seatNotes: { first: "Commence", second: "Joue en second" },
    youWin: "Tu gagnes",
    computerWins: "L’ordinateur gagne",
    thinking: "Réflexion…",
    hints: "Aide",
    earlierGame: "Revenir à ta partie d’avant",
    whoMovesFirst: "Qui commence",
    sides: { first: "Toi d’abord", second: "L’ordi d’abord" },
    levels: {
      beginner: { name: "Débutant", caption: "Débutant : rate souvent un trio" },
      casual: { name: "Amateur", caption: "Amateur : bloque, mais se fait piéger" },
      club: { name: "Club", caption: "Club : voit les pièges simples" },
      strong: { name: "Fort", caption: "Fort : prévoit six coups" },
      master: { name: "Maître", caption: "Maître : prévoit dix coups" },
      perfect: { name: "Parfait", caption: "Parfait : ne se trompe jamais" },
    },
    badLink: (fault) => `Impossible de jouer depuis ce lien : ${fault}.`,
    linkHasNoMoves: "Impossible de jouer depuis ce lien : il ne contient aucun coup.",
    linkIsOver: "Impossible de jouer depuis ce lien : sa partie est finie.",
  },

  analysis: {
    title: "Analyse",
    solving: "Calcul…",
    moves: "Coups",
    placeholder: "Tape des coups (4453) ou colle un lien",
    playFromHere: "Jouer d’ici",
    link: "Lien vers cette position",
  },

  review: {
    nothingToReview: "Aucune partie à revoir",
    noMoves: "Ce lien ne contient aucun coup.",
    openAnalysis: "Ouvrir la grille d’analyse",
    solving: "Calcul de chaque coup…",
    hastened: (move) => `Le coup ${move} a hâté la fin`,
    decisiveMistake: (move) => `Le coup ${move} a tout gâché`,
    mistake: (move) => `Le coup ${move} était une erreur`,
    explanation: ({ side, played, played_verdict, better, better_verdict }) =>
      `${colours[side]} a joué la colonne ${played}, qui ${leadsTo(played_verdict)}.\nLa colonne ${better} ${leadsTo(better_verdict)}.`,
    noMistakes: "Personne n’a laissé filer de gain ni de nulle.",
    beforeMove: (move) => `Avant le coup ${move}`,
    tryFromHere: "Reprendre ici",
    graph: "Qui menait",
    winning: (side) => `${colours[side]} mène`,
    move: (move) => `Coup ${move}`,
    forecastAt: (move, it) => `Coup ${move} : ${forecast(it)}`,
  },

  puzzles: {
    title: "Énigmes",
    kinds: { easy: "Facile", medium: "Moyen", hard: "Dur", fiendish: "Infernal", daily: "Du jour" },
    dailySolved: "Du jour, résolue",
    daily: "Énigme du jour",
    dailyOfGrade: (grade) => `Énigme du jour : ${grade}`,
    numbered: (grade, number) => `${grade} : énigme ${number}`,
    finding: "Recherche d’une énigme…",
    goal: (winner, moves) => `${colours[winner]} gagne en ${moves}`,
    findIt: "Un seul coup gagne. Trouve-le.",
    keepGoing: "Exact. Continue.",
    hint: (column) => `Joue la colonne ${column}.`,
    wrong: (column) => `Ce n’est pas la colonne ${column}.`,
    wrongBecause: (column, verdict) =>
      ({
        win: `La colonne ${column} ${leadsTo(verdict)}, mais il y a plus rapide. Réessaie.`,
        draw: `La colonne ${column} ne fait que nulle. Réessaie.`,
        loss: `La colonne ${column} ${leadsTo(verdict)}. Réessaie.`,
      })[verdict.result],
    solved: "Résolue",
    solvedToday: "Tu l’as déjà résolue aujourd’hui.",
    withHelp: "Avec un peu d’aide.",
    withoutHelp: "Tous les coups trouvés.",
    streak: (days) =>
      plural(days, {
        one: `Série de ${days} jour. Nouvelle énigme demain.`,
        other: `${count(days)} jours de suite. Nouvelle énigme demain.`,
      }),
    showMove: "Voir le coup",
    skip: "Passer",
    next: "Énigme suivante",
  },
};
