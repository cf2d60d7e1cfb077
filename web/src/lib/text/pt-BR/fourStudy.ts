import type { Verdict } from "#generated/types/solver";
import type * as english from "../fourStudy";
import { count, plural } from "../grammar";
import { fourText } from "./four";

const { colours } = fourText;

const forecast = (it: english.Forecast): string =>
  it ? `${colours[it.winner]} vence em ${it.moves}` : "empate";
const leadsTo = (it: Verdict): string => (it.result === "draw" ? "empata" : fourText.verdict(it));

export const studyText: typeof english.studyText = {
  noAnswer: "O motor de análise não respondeu",
  fetching: "Buscando a partida…",
  perfectPlay: (it) => `Com jogo perfeito: ${forecast(it)}`,
  analyse: "Analisar",

  faults: {
    mustBeginWithOne: "lances numerados devem começar com “1.”",
    wrongNumber: (found, expected) =>
      `o número de lance “${found}.” está no lugar de “${expected}.”`,
    wrongCount: (number, moves) =>
      plural(moves, {
        one: `“${number}.” deveria ter um lance`,
        other: `“${number}.” deveria ter dois lances`,
      }),
    cannotFetch: "esse link não tem lances, e este arquivo não pode buscar partidas",
    unknownGame: "esse link não tem lances nem é de uma partida deste arcade",
    otherGame: "esse link é de uma partida de outro jogo",
    unfinished: "essa partida ainda não terminou",
  },

  computer: {
    title: "Contra o computador",
    intro: (side) => `Você joga de ${colours[side]}, contra o computador.`,
    you: "Você",
    computer: "Computador",
    seatNotes: { first: "Joga primeiro", second: "Joga depois" },
    youWin: "Você venceu",
    computerWins: "O computador venceu",
    thinking: "Pensando…",
    hints: "Dicas",
    earlierGame: "Voltar à partida anterior",
    whoMovesFirst: "Quem começa",
    sides: { first: "Você", second: "Computador" },
    levels: {
      beginner: { name: "Iniciante", caption: "Iniciante: deixa passar trincas" },
      casual: { name: "Casual", caption: "Casual: bloqueia, mas cai em armadilhas" },
      club: { name: "Clube", caption: "Clube: vê armadilhas simples" },
      strong: { name: "Forte", caption: "Forte: vê seis lances à frente" },
      master: { name: "Mestre", caption: "Mestre: vê dez lances à frente" },
      perfect: { name: "Perfeito", caption: "Perfeito: nunca erra" },
    },
    badLink: (fault) => `Não dá para jogar a partir desse link: ${fault}.`,
    linkHasNoMoves: "Não dá para jogar a partir desse link: ele não tem lances.",
    linkIsOver: "Não dá para jogar a partir desse link: a partida já acabou.",
  },

  analysis: {
    title: "Análise",
    solving: "Analisando…",
    moves: "Lances",
    placeholder: "Digite lances, como 4453, ou cole um link",
    playFromHere: "Jogar daqui",
    link: "Link desta posição",
  },

  review: {
    nothingToReview: "Nada para revisar",
    noMoves: "Este link não tem lances.",
    openAnalysis: "Abrir o tabuleiro de análise",
    solving: "Analisando cada lance…",
    hastened: (move) => `O lance ${move} apressou o fim`,
    decisiveMistake: (move) => `O lance ${move} pôs tudo a perder`,
    mistake: (move) => `O lance ${move} foi um erro`,
    explanation: ({ side, played, played_verdict, better, better_verdict }) =>
      `${colours[side]} jogou na coluna ${played}, que ${leadsTo(played_verdict)}.\nA coluna ${better} ${leadsTo(better_verdict)}.`,
    noMistakes: "Ninguém deixou escapar vitória nem empate.",
    beforeMove: (move) => `Antes do lance ${move}`,
    tryFromHere: "Tentar de novo daqui",
    graph: "Quem estava ganhando",
    winning: (side) => `${colours[side]} ganhando`,
    move: (move) => `Lance ${move}`,
    forecastAt: (move, it) => `Lance ${move}: ${forecast(it)}`,
  },

  puzzles: {
    title: "Enigmas",
    kinds: { easy: "Fácil", medium: "Médio", hard: "Difícil", fiendish: "Insano", daily: "Diário" },
    dailySolved: "Diário, resolvido",
    daily: "Enigma diário",
    dailyOfGrade: (grade) => `Enigma diário: ${grade}`,
    numbered: (grade, number) => `Enigma ${grade.toLowerCase()} ${number}`,
    finding: "Buscando um enigma…",
    goal: (winner, moves) => `${colours[winner]} vence em ${moves}`,
    findIt: "Só um lance vence. Ache qual.",
    keepGoing: "Isso! Continue.",
    hint: (column) => `Jogue na coluna ${column}.`,
    wrong: (column) => `Não é a coluna ${column}.`,
    wrongBecause: (column, verdict) =>
      ({
        win: `A coluna ${column} ${leadsTo(verdict)}, mas há um jeito mais rápido. Tente de novo.`,
        draw: `A coluna ${column} só empata. Tente de novo.`,
        loss: `A coluna ${column} ${leadsTo(verdict)}. Tente de novo.`,
      })[verdict.result],
    solved: "Resolvido",
    solvedToday: "Você já resolveu este hoje.",
    withHelp: "Com uma ajudinha.",
    withoutHelp: "Achou todos os lances.",
    streak: (days) =>
      plural(days, {
        one: `Sequência de ${days} dia. Amanhã tem outro.`,
        other: `${count(days)} dias seguidos. Amanhã tem outro.`,
      }),
    showMove: "Ver o lance",
    skip: "Pular",
    next: "Próximo enigma",
  },
};
