import type { Side } from "#generated/types/four";
import type * as english from "../four";
import { plural } from "../grammar";

const colours: Record<Side, string> = { first: "Rosa", second: "Amarillo" };

type Cell = { readonly column: number; readonly row: number };
const cell = ({ column, row }: Cell): string => `columna ${column}, fila ${row}`;

export const fourText: typeof english.fourText = {
  colours,
  draw: "Empate",
  wins: (name) => `Gana ${name}`,
  toMove: (name) => `Juega ${name}`,
  yourTurn: "Tu turno",
  undo: "Deshacer",
  newGame: "Otra partida",
  review: "Revisar",
  result: "Resultado",
  seriesScore: "Marcador de esta sala",

  verdict: (verdict) =>
    verdict.result === "draw"
      ? "empate"
      : `${verdict.result === "win" ? "gana" : "pierde"} en ${verdict.moves}`,
  verdictLabels: { win: "gana en", loss: "pierde en", draw: "empate" },

  stepper: {
    start: "Inicio",
    previous: "Jugada anterior",
    next: "Jugada siguiente",
    last: "Última jugada",
    position: (move, total) => `Jugada ${move} de ${total}`,
  },

  speech: {
    board: "Tablero",
    columns: "Columnas",
    column: (column) => `Columna ${column}`,
    row: (row) => `Fila ${row}`,
    columnFacts: (column, facts) => `Columna ${column}: ${facts.join("; ")}`,
    full: "llena",
    empty: "vacía",
    tokens: (sides) => `desde abajo, ${sides.map((side) => colours[side]).join(", ")}`,
    winningToken: (side) => `${colours[side]}, ficha ganadora`,
    cannotMove: "Ahora no puedes jugar.",
    columnIsFull: (column) => `La columna ${column} está llena.`,
    boardIsEmpty: "El tablero está vacío.",
    backToMove: (move) => `De vuelta a la jugada ${move}.`,
    onToMove: (move) => `Jugada ${move}.`,
    played: (side, at) => `${colours[side]} jugó en ${cell(at)}.`,
    winningLine: (cells) => `La línea es ${cells.map(cell).join("; ")}.`,
  },

  local: {
    title: "Dos jugadores",
    seatNotes: { first: "Juega primero", second: "Juega después" },
    download: "Descargar y jugar sin conexión",
  },

  lobby: {
    quickPlay: "Partida puntuada, con tres minutos por lado y dos segundos por jugada.",
    clock: "Reloj: minutos + segundos por jugada",
    noClock: "No",
    whoStarts: "Quién empieza",
    starters: { creator: "Yo", opponent: "Rival", random: "Al azar" },
    links: {
      computer: ["Máquina", "Seis niveles, hasta el perfecto"],
      puzzles: ["Puzles", "Uno nuevo cada día"],
      analysis: ["Análisis", "Cada jugada, resuelta"],
      local: ["Una pantalla", "Dos jugadores por turnos"],
    },
    howToPlay: "Cómo jugar",
    rules:
      "Por turnos, cada uno suelta una ficha en una columna. Gana quien alinee cuatro primero, en horizontal, vertical o diagonal. Si el tablero se llena, es empate.",
    controls: "Haz clic o toca en una columna, pulsa del 1 al 7, o usa las flechas y Enter.",
    didYouKnow: "¿Lo sabías?",
    anotherFact: "Otro dato",
    trivia: [
      "El juego lo resolvió James D. Allen en octubre de 1988 y, dos semanas después, Victor Allis.",
      "Con juego perfecto gana quien empieza, pero solo si abre en la columna central.",
      "Una partida perfecta dura 41 jugadas, así que queda una sola casilla vacía.",
      "Abrir junto a la columna central lleva al empate. Abrir más lejos, a la derrota.",
      "Hay 69 formas de alinear cuatro: 24 horizontales, 21 verticales y 24 diagonales.",
      "Una esquina forma parte de 3 líneas posibles. Cada una de las dos casillas centrales, de 13.",
      "El tablero admite 4\u00a0531\u00a0985\u00a0219\u00a0092 posiciones distintas.",
    ],
  },

  online: {
    waiting: "Esperando rival",
    emptySeat: "Lugar libre",
    playsAs: (name, side) => `${name} juega con ${colours[side].toLowerCase()}.`,
    youPlayAs: (side, opponent) => `Juegas con ${colours[side].toLowerCase()}, contra ${opponent}.`,
    rating: "Rating",
    ratingChange: "Cambio de rating",
    yourRating: (rating) => `Tu rating: ${rating}`,
    online: "Online",
    hasLeft: (name) => `${name} salió de la sala.`,
    isBack: (name) => `${name} volvió.`,
    secondsLeft: (n) => plural(n, { one: `Queda ${n} segundo.`, other: `Quedan ${n} segundos.` }),
    moveWithin: (seconds) => `Juega en ${seconds} s o se anula la partida`,
    moveOrLose: (seconds) => `Juega en ${seconds} s o pierdes`,
    lostIn: (seconds) => `Sin jugada, la partida se pierde en ${seconds} s`,
    calledOffIn: (seconds) => `Sin jugada, la partida se anula en ${seconds} s`,

    actions: {
      offer_draw: "Pedir empate",
      accept_draw: "Aceptar",
      decline_draw: "Rechazar",
      forfeit: "Rendirse",
      abort: "Anular",
      claim_win: "Reclamar victoria",
    },
    closeRoom: "Cerrar sala",
    youOfferedDraw: "Ofreciste un empate",
    opponentOffersDraw: "Tu rival ofrece un empate",
    offersDraw: (name) => `${name} ofrece un empate`,
    drawDeclined: "Tu rival lo rechazó",
    claimIn: (seconds) => `Rival ausente. Reclama la victoria en ${seconds} s.`,
    canClaim: "Puedes reclamar la victoria.",
  },
};
