import type * as english from "../four";
import { plural } from "../grammar";

const colours: typeof english.fourText.colours = { first: "Rosa", second: "Amarelo" };

type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell): string => `coluna ${column}, linha ${row}`;

export const fourText: typeof english.fourText = {
  colours,
  draw: "Empate",
  wins: (name) => `${name} venceu`,
  toMove: (name) => `${name} joga`,
  yourTurn: "Sua vez",
  undo: "Desfazer",
  newGame: "Novo jogo",
  review: "Revisar",
  result: "Resultado",
  seriesScore: "Placar nesta sala",

  verdict: (verdict) =>
    verdict.result === "draw"
      ? "empate"
      : `${verdict.result === "win" ? "vence" : "perde"} em ${verdict.moves}`,
  verdictLabels: { win: "vence em", loss: "perde em", draw: "empate" },

  stepper: {
    start: "Início",
    previous: "Lance anterior",
    next: "Próximo lance",
    last: "Último lance",
    position: (move, total) => `Lance ${move} de ${total}`,
  },

  speech: {
    board: "Tabuleiro",
    columns: "Colunas",
    column: (column) => `Coluna ${column}`,
    row: (row) => `Linha ${row}`,
    columnFacts: (column, facts) => `Coluna ${column}: ${facts.join("; ")}`,
    full: "cheia",
    empty: "vazia",
    tokens: (sides) => `de baixo para cima: ${sides.map((side) => colours[side]).join(", ")}`,
    winningToken: (side) => `${colours[side]}, ficha vencedora`,
    cannotMove: "Você não pode jogar agora.",
    columnIsFull: (column) => `A coluna ${column} está cheia.`,
    boardIsEmpty: "O tabuleiro está vazio.",
    backToMove: (move) => `De volta ao lance ${move}.`,
    onToMove: (move) => `Lance ${move}.`,
    played: (side, at) => `${colours[side]} jogou na ${cell(at)}.`,
    winningLine: (cells) => `A sequência é ${cells.map(cell).join("; ")}.`,
  },

  local: {
    title: "Dois jogadores",
    seatNotes: { first: "Joga primeiro", second: "Joga depois" },
    download: "Baixar para jogar offline",
  },

  lobby: {
    quickPlay: "Partida ranqueada, com três minutos para cada um e dois segundos por lance.",
    clock: "Tempo: minutos + segundos por lance",
    noClock: "Livre",
    whoStarts: "Quem começa",
    starters: { creator: "Eu", opponent: "Oponente", random: "Sorteio" },
    links: {
      computer: ["Computador", "Seis níveis, até o perfeito"],
      puzzles: ["Enigmas", "Um novo todo dia"],
      analysis: ["Análise", "Cada lance, resolvido"],
      local: ["Um aparelho", "Dois jogadores se revezam"],
    },
    howToPlay: "Como jogar",
    rules:
      "Na sua vez, solte uma ficha em uma coluna. Vence quem alinhar quatro primeiro, na horizontal, na vertical ou na diagonal. Tabuleiro cheio é empate.",
    controls: "Clique ou toque em uma coluna, aperte de 1 a 7, ou use as setas e Enter.",
    didYouKnow: "Você sabia?",
    anotherFact: "Outra",
    trivia: [
      "O jogo foi resolvido em outubro de 1988, por James D. Allen e, duas semanas depois, por Victor Allis.",
      "Com jogo perfeito, quem começa vence, mas só se abrir pela coluna do meio.",
      "Uma partida perfeita dura 41 lances, e sobra uma casa vazia no tabuleiro.",
      "Começar ao lado da coluna do meio leva ao empate. Começar mais longe leva à derrota.",
      "Há 69 jeitos de alinhar quatro: 24 na horizontal, 21 na vertical e 24 na diagonal.",
      "Uma casa do canto faz parte de 3 sequências possíveis. Cada uma das duas casas centrais, de 13.",
      "O tabuleiro admite 4.531.985.219.092 posições diferentes.",
    ],
  },

  online: {
    waiting: "Esperando um oponente",
    emptySeat: "Vaga livre",
    playsAs: (name, side) => `${name} joga de ${colours[side]}.`,
    youPlayAs: (side, opponent) => `Você joga de ${colours[side]}, contra ${opponent}.`,
    rating: "Rating",
    ratingChange: "Variação do rating",
    yourRating: (rating) => `Seu rating: ${rating}`,
    online: "Online",
    hasLeft: (name) => `${name} saiu da sala.`,
    isBack: (name) => `${name} voltou.`,
    secondsLeft: (n) => plural(n, { one: `Resta ${n} segundo.`, other: `Restam ${n} segundos.` }),
    moveWithin: (seconds) => `Jogue em ${seconds} s, ou a partida é cancelada`,
    moveOrLose: (seconds) => `Jogue em ${seconds} s, ou você perde`,
    lostIn: (seconds) => `Sem lance, é derrota em ${seconds} s`,
    calledOffIn: (seconds) => `Sem lance, a partida é cancelada em ${seconds} s`,

    actions: {
      offer_draw: "Propor empate",
      accept_draw: "Aceitar",
      decline_draw: "Recusar",
      forfeit: "Desistir",
      abort: "Anular",
      claim_win: "Pedir a vitória",
    },
    closeRoom: "Fechar sala",
    youOfferedDraw: "Você propôs empate",
    opponentOffersDraw: "Seu oponente propõe empate",
    offersDraw: (name) => `${name} propõe empate`,
    drawDeclined: "Seu oponente recusou",
    claimIn: (seconds) => `Oponente ausente. Peça a vitória em ${seconds} s.`,
    canClaim: "Você já pode pedir a vitória.",
  },
};
