import type * as english from "../coach";
import { count, plural } from "../grammar";

const pieces = (number: number): string =>
  plural(number, { one: `${number} pieza`, other: `${number} piezas` });
const piecesLeft = (number: number): string =>
  `${plural(number, { one: "Queda", other: "Quedan" })} ${pieces(number)}.`;

export const reviewText: typeof english.reviewText = {
  title: "Revisión",
  didNotOpen: "No se pudo abrir la revisión",
  noGame: "Elige Revisar tras una partida de Block Fall, o debajo de su repetición.",
  player: "Jugador",
  round: "Ronda",
  roundNumber: (round) => `Ronda ${round}`,
  piece: (number, total) => `Pieza ${count(number)} de ${count(total)}`,
  thinking: "Pensando…",
  timeline: "Cronología",
  previousMistake: "Error anterior",
  nextMistake: "Error siguiente",
  placed: "Dónde quedó la pieza",
  better: "Un lugar mejor, y lo que viene después",
  grades: {
    best: "Óptima",
    good: "Buena",
    inaccuracy: "Imprecisión",
    mistake: "Error",
    blunder: "Error grave",
  },
  marks: { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" },
  praise: {
    best: "El entrenador no vio nada mejor.",
    good: "Sólida, y cerca de la mejor.",
  },
  reasons: {
    missed_perfect_clear: "Se escapó una limpieza total.",
    missed_spin: "Se escapó un T-spin.",
    missed_quad: "Se escapó un quad.",
    covered_well: "Tapó el pozo.",
    made_hole: "Dejó un agujero.",
    buried_hole: "Apiló más sobre un agujero.",
    missed_setup: "Se escapó la ocasión de preparar un T-spin.",
    missed_clear: "Se escapó una limpieza útil.",
    broke_back_to_back: "Rompió el back-to-back por una limpieza pequeña.",
    slow_placement: "Perdió tiempo al entrar bajo un saliente.",
    too_high: "Siguió subiendo cuando había que bajar.",
    made_shaft: "Dejó otro hueco que solo llena una I.",
    rough_surface: "Dejó la superficie irregular.",
    wasted_piece: "Gastó una pieza que convenía guardar.",
    poor_fit: "No dejó buen lugar para las próximas piezas.",
    finesse: "Usó más teclas de las necesarias.",
  },
  instead: (piece, isOther) =>
    isOther
      ? `Mejor usa la reserva y pon la ${piece} en la silueta punteada.`
      : "La silueta punteada es mejor.",
  pressed: "Pulsaste",
  shorter: "Más corto",

  tryFromHere: "Probar desde aquí",
  yourTurn: "Tu turno",
  howToTry: "Coloca la pieza, o la de reserva. No hay gravedad, así que tómate tu tiempo.",
  tryAgainst: (grade) => `Tu nuevo intento · En la partida: ${grade}`,

  summary: "Qué mejorar",
  soundShare: (share) => `${share} buenas u óptimas`,
  habitsLabel: "Los hábitos que más cuestan",
  noHabits: "Nada de nada. Fue una partida impecable.",
  noPieces: "En esta partida no se colocó ninguna pieza.",
  times: (number) => plural(number, { one: "1 vez", other: `${count(number)} veces` }),
  showWorst: "Ver el peor caso",
  drill: (habit) => `Ejercicio para esto: ${habit}`,
  habits: {
    missed_perfect_clear: [
      "Perder limpiezas totales",
      "Con la pila baja, cuenta las casillas vacías.",
    ],
    missed_spin: ["Perder T-spins", "Si tienes una T, busca primero un hueco."],
    missed_quad: ["Perder quads", "Guarda una I para el pozo."],
    covered_well: ["Tapar el pozo", "Deja libre su columna, aunque el resto quede irregular."],
    made_hole: ["Dejar agujeros", "Si una pieza no encaja, resérvala."],
    buried_hole: ["Enterrar agujeros", "Apila lejos del próximo agujero que debas abrir."],
    missed_setup: ["No preparar T-spins", "Cuando venga una T, prepara su hueco."],
    missed_clear: ["Dejar pasar limpiezas", "Haz la limpieza que despeje la pila."],
    broke_back_to_back: ["Romper el back-to-back", "Limpia con quads y T-spins mientras puedas."],
    slow_placement: ["Deslizar piezas", "Una caída recta es más rápida."],
    too_high: ["Apilar muy alto", "Limpia líneas antes de que sea urgente."],
    made_shaft: ["Dejar huecos hondos", "Basta con un pozo. Llena pronto los demás."],
    rough_surface: ["Superficie irregular", "Llena primero las zonas bajas."],
    wasted_piece: ["Gastar las I y las T", "Resérvalas para quads y T-spins."],
    poor_fit: ["No anticiparse", "Deja lugar para la próxima pieza."],
    finesse: ["Teclas de más", "Mantén la tecla para llegar a la pared, y gira en ambos sentidos."],
  },
  aims: {
    attack: "Se valoran los puntos y el ataque: quads, T-spins y limpiezas totales.",
    speed: "Se valora la velocidad: una pila ordenada y pocas teclas.",
    dig: "Se valora cómo cavas: llegar a cada agujero con pocas piezas.",
    survival: "Se valora la supervivencia: una pila baja y ordenada.",
  },
};

export const statisticsText: typeof english.statisticsText = {
  piecesPerSecond: "Piezas/s",
  attackPerMinute: "Ataque/min",
  versusScore: "Puntos VS",
  keysPerPiece: "Teclas/pieza",
  attackPerPiece: "Ataque/pieza",
  clears: "Limpiezas",
  noClears: "Ninguna",
  pace: "Ritmo",
  paceSummary: (progress, time) => `Progreso en el tiempo, hasta llegar a ${progress} en ${time}`,
  splits: "Tramos",
  rows: "Filas",
  time: "Tiempo",
  thisGame: "Esta vez",
  yourBest: "Tu récord",
  difference: "Dif.",
  seconds: (seconds) => `${seconds} s`,
};

export const labText: typeof english.labText = {
  edit: "Editar",
  mirror: "Espejo",
  addGarbage: "Basura",
  eraseAll: "Borrar todo",
  howToPaint: "Arrastra para pintar. Desde un bloque, borras.",

  queue: "Cola",
  queueTitle: "Cola y reserva",
  pattern: "Piezas o patrón",
  patternExample: "I,*p4",
  patternHelp:
    "TIO son esas piezas. *p4 son cuatro distintas cualesquiera, y [SZ] es una de las dos.",
  deal: "Usar",

  perfectClear: "Resolver",
  way: (number, ways) => `Opción ${number} de ${ways}`,
  oneWay: "Una forma de limpiarlo todo",
  noWay: "No hay limpieza total con las piezas a la vista",

  odds: "Prob.",
  oddsTitle: "Probabilidad de limpieza total",
  rows: "Filas a limpiar",
  height: (rows, needed) =>
    `${plural(rows, { one: "1 fila", other: `${rows} filas` })}, ${pieces(needed).replace(" ", "\u00a0")}`,
  noHeight:
    "Este tablero no se puede limpiar del todo: tiene un número impar de bloques o es muy alto.",
  tooShort: (needed, given) =>
    `Esas filas requieren ${pieces(needed)}, y el patrón solo tiene ${given}.`,
  findOdds: "Calcular",
  searching: "Buscando",
  soFar: (solved, searched, queues) =>
    `Con solución: ${solved} de ${searched} por ahora, de un total de ${queues}`,
  solved: (solved, queues) => `${solved} de ${queues}, con reserva`,
  example: (queue) => `Una opción con ${queue}`,
  dealQueue: (queue) => `Usar ${queue}`,

  export: "Exportar",
  gameLinkHeading: "Toda la partida como enlace fumen",
  gameLink: "Enlace fumen a toda la partida",
  tooHigh: "La pila es muy alta para un enlace fumen.",
};

export const drillsText: typeof english.drillsText = {
  skillsHeading: "Técnicas",
  skills: {
    finesse: {
      name: "Finesse",
      about: "Las teclas justas para cada lugar, sobre todo donde fallas.",
    },
    spins: { name: "T-spins", about: "Imagina el hueco, constrúyelo y gira." },
    downstack: { name: "Downstack", about: "Limpia la basura con las piezas a la vista." },
    clears: { name: "Limpiezas totales", about: "Vacía el tablero. Siempre hay solución." },
  },
  openersHeading: "Aperturas",
  openers: {
    tki: { name: "TKI", about: "Un T-spin doble con la primera bolsa." },
    dt_cannon: { name: "DT Cannon", about: "Un T-spin doble y luego uno triple." },
    perfect_clear: {
      name: "Apertura PC",
      about: "Guarda la I y limpia cuatro filas con la segunda bolsa.",
    },
    mko: { name: "MKO", about: "Un inicio plano y luego un T-spin doble." },
    albatross: { name: "Albatross", about: "Un T-spin doble por encima del suelo." },
    hachispin: { name: "Hachispin", about: "Un T-spin simple y luego uno triple." },
  },
  firstBag: "Su primera bolsa",
  solved: (number) => plural(number, { one: "1 resuelto", other: `${count(number)} resueltos` }),
  streak: (number) => `Racha de ${count(number)}`,
  learnt: "Memorizada",

  guide: "Dónde van las piezas",
  goals: {
    finesse: "Llena la silueta con las teclas justas.",
    spin: (clear, left) => `${clear}. ${piecesLeft(left)}`,
    downstack: (left) => `Limpia todas las filas grises. ${piecesLeft(left)}`,
    perfectClear: (left) => `Limpia todo el tablero. ${piecesLeft(left)}`,
  },
  help: {
    pieces: "Sigue las siluetas.",
    shape: "Ahora solo se ve su forma.",
    faint: "Su forma se desvanece.",
    none: "Ahora, de memoria.",
  },
  success: "¡Resuelto!",
  misses: {
    wrong_place: "No va ahí. Otra vez.",
    extra_presses: "Lugar correcto, pero con teclas de más. Otra vez.",
    no_spin: "La T debe entrar girando en su hueco. Otra vez.",
    out_of_pieces: "No quedan piezas. Otra vez.",
  },
  allows: (openers) => `Esta bolsa permite ${openers}.`,
  mirrorOf: (opener) => `${opener} en espejo`,

  level: "Nivel",
  levelNumber: (level) => `Nivel ${level}`,
  side: "Lado",
  plain: "Normal",
  mirrored: "En espejo",
  retry: "Repetir",
  show: "Ver",
  skip: "Saltar",
};
