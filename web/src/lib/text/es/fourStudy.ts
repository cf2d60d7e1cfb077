import type { Verdict } from "#generated/types/solver";
import type * as english from "../fourStudy";
import { count, plural } from "../grammar";
import { fourText } from "./four";

const { colours } = fourText;

const forecast = (it: english.Forecast): string =>
  it ? `${colours[it.winner]} gana en ${it.moves}` : "empate";
const leadsTo = (it: Verdict): string => (it.result === "draw" ? "empata" : fourText.verdict(it));

export const studyText: typeof english.studyText = {
  noAnswer: "El motor no responde",
  fetching: "Cargando la partida…",
  perfectPlay: (it) => `Con juego perfecto: ${forecast(it)}`,
  analyse: "Analizar",

  faults: {
    mustBeginWithOne: "las jugadas numeradas deben empezar por «1.»",
    wrongNumber: (found, expected) =>
      `el número de jugada «${found}.» está donde debería ir «${expected}.»`,
    wrongCount: (number, moves) =>
      plural(moves, {
        one: `«${number}.» debería tener una jugada`,
        other: `«${number}.» debería tener dos jugadas`,
      }),
    cannotFetch: "ese enlace no tiene jugadas, y este archivo no puede cargar partidas",
    unknownGame: "ese enlace no tiene jugadas ni es una partida de este arcade",
    otherGame: "ese enlace es de una partida de otro juego",
    unfinished: "esa partida aún no ha terminado",
  },

  computer: {
    title: "Contra la máquina",
    intro: (side) => `Juegas con ${colours[side].toLowerCase()}, contra la máquina.`,
    you: "Tú",
    computer: "Máquina",
    seatNotes: { first: "Juegas primero", second: "Juegas después" },
    youWin: "Ganaste",
    computerWins: "Gana la máquina",
    thinking: "Pensando…",
    hints: "Pistas",
    earlierGame: "Volver a tu partida anterior",
    whoMovesFirst: "Quién empieza",
    sides: { first: "Tú primero", second: "La máquina" },
    levels: {
      beginner: { name: "Novato", caption: "Novato: no suele ver tres en línea" },
      casual: { name: "Casual", caption: "Casual: bloquea, pero cae en trampas" },
      club: { name: "Club", caption: "Club: ve las trampas sencillas" },
      strong: { name: "Fuerte", caption: "Fuerte: prevé seis jugadas" },
      master: { name: "Maestro", caption: "Maestro: prevé diez jugadas" },
      perfect: { name: "Perfecto", caption: "Perfecto: nunca se equivoca" },
    },
    badLink: (fault) => `No se puede jugar desde ese enlace: ${fault}.`,
    linkHasNoMoves: "No se puede jugar desde ese enlace: no tiene jugadas.",
    linkIsOver: "No se puede jugar desde ese enlace: su partida ya terminó.",
  },

  analysis: {
    title: "Análisis",
    solving: "Calculando…",
    moves: "Jugadas",
    placeholder: "Escribe jugadas, como 4453, o pega un enlace",
    playFromHere: "Jugar desde aquí",
    link: "Enlace a esta posición",
  },

  review: {
    nothingToReview: "Nada que revisar",
    noMoves: "Este enlace no tiene jugadas.",
    openAnalysis: "Abrir tablero de análisis",
    solving: "Calculando cada jugada…",
    hastened: (move) => `La jugada ${move} aceleró el final`,
    decisiveMistake: (move) => `La jugada ${move} fue fatal`,
    mistake: (move) => `La jugada ${move} fue un error`,
    explanation: ({ side, played, played_verdict, better, better_verdict }) =>
      `${colours[side]} jugó la columna ${played}, que ${leadsTo(played_verdict)}.\nLa columna ${better} ${leadsTo(better_verdict)}.`,
    noMistakes: "Nadie dejó escapar una victoria ni un empate.",
    beforeMove: (move) => `Antes de la jugada ${move}`,
    tryFromHere: "Reintentar desde aquí",
    graph: "Quién iba ganando",
    winning: (side) => `Gana ${colours[side]}`,
    move: (move) => `Jugada ${move}`,
    forecastAt: (move, it) => `Jugada ${move}: ${forecast(it)}`,
  },

  puzzles: {
    title: "Puzles",
    kinds: {
      easy: "Fácil",
      medium: "Medio",
      hard: "Difícil",
      fiendish: "Infernal",
      daily: "Diario",
    },
    dailySolved: "Diario, resuelto",
    daily: "Puzle diario",
    dailyOfGrade: (grade) => `Puzle diario: ${grade}`,
    numbered: (grade, number) => `Puzle ${grade.toLowerCase()} ${number}`,
    finding: "Buscando un puzle…",
    goal: (winner, moves) => `${colours[winner]} gana en ${moves}`,
    findIt: "Solo una jugada gana. Encuéntrala.",
    keepGoing: "Bien. Sigue así.",
    hint: (column) => `Juega la columna ${column}.`,
    wrong: (column) => `No es la columna ${column}.`,
    wrongBecause: (column, verdict) =>
      ({
        win: `La columna ${column} ${leadsTo(verdict)}, pero hay algo más rápido. Prueba otra.`,
        draw: `La columna ${column} solo empata. Prueba otra.`,
        loss: `La columna ${column} ${leadsTo(verdict)}. Prueba otra.`,
      })[verdict.result],
    solved: "Resuelto",
    solvedToday: "Este ya lo resolviste hoy.",
    withHelp: "Con algo de ayuda.",
    withoutHelp: "Diste con cada jugada.",
    streak: (days) =>
      plural(days, {
        one: `Racha de ${days} día. Mañana habrá uno nuevo.`,
        other: `Racha de ${count(days)} días. Mañana habrá uno nuevo.`,
      }),
    showMove: "Ver la jugada",
    skip: "Saltar",
    next: "Otro puzle",
  },
};
