import { count, plural } from "../grammar";
import type * as english from "../solo";

export const soloText: typeof english.soloText = {
  start: "Jugar",
  playDaily: "Reto diario",
  newGame: "Otra partida",
  modes: "Modos",
  versus: "Duelo",
  ranks: "Ranking",
  download: "Descargar",
  openReplayFile: "Abrir una repetición",
  yourBest: (result) => `Tu récord: ${result}`,
  newBest: "Nuevo récord personal",
  record: "Nuevo récord",
  shortOf: {
    today: (gap, place) => `A ${gap} del ${place} de hoy`,
    week: (gap, place) => `A ${gap} del ${place} de la semana`,
    all: (gap, place) => `A ${gap} del ${place} histórico`,
  },
  shortOfBest: (gap) => `A ${gap} de tu récord`,
  betterBy: (gap) => `Mejoraste por ${gap}`,
  seconds: (seconds) => `${seconds} s`,
  cannotSave: "Este navegador no puede guardar tu partida.",

  hints: { label: "Pistas", hint: "Marca dónde jugaría la máquina" },
  computersChoice: "La jugada de la máquina",

  streak: (days) => plural(days, { one: `${days} día`, other: `${count(days)} días` }),
  daysInARow: (days) =>
    plural(days, { one: `Racha de ${days} día`, other: `${count(days)} días seguidos` }),
  dailyUnavailable: { banned: "Sin acceso", signedOut: "Sin sesión", offline: "Sin conexión" },

  unranked: { short: "Sin ranking", full: "Sin ranking" },
  rankedOnSignIn: { short: "Contará al iniciar sesión", full: "Contará al iniciar sesión" },
  notRanked: {
    linked: { short: "Sin ranking", full: "Sin ranking: piezas de un enlace" },
    banned: { short: "Sin ranking", full: "Sin ranking: tienes un veto" },
    signedOut: { short: "Sin ranking", full: "Sin ranking: sesión cerrada" },
    refused: { short: "Sin ranking", full: "Sin ranking: el arcade se negó" },
    offline: { short: "Sin ranking", full: "Sin ranking: no hay conexión" },
  },
  noDaily: {
    banned: { short: "Sin reto", full: "Sin reto: tienes un veto" },
    signedOut: { short: "Sin reto", full: "Sin reto: sesión cerrada" },
    refused: { short: "Sin reto", full: "Sin reto: el arcade se negó" },
    offline: { short: "Sin reto", full: "Sin reto: no hay conexión" },
  },

  paused: {
    confirmRestart: "Pulsa reiniciar otra vez para abandonar la partida.",
    confirmRestartWith: (key) => `Pulsa reiniciar (${key}) otra vez para abandonar la partida.`,
    takenOver: "Tomaste el control de una repetición. Es práctica y no entra en el ranking.",
    unranked: "Esta partida no entra en el ranking.",
    pastDaily: "El reto de un día anterior.",
    daily: "El reto diario.",
    nextGame: (warning) => `Próxima partida · ${warning}`,
  },

  run: {
    sending: "Comprobando tu partida…",
    notStored: "Aún no se envió, y este navegador no puede guardarla. No cierres esta página.",
    waiting: "Guardada. Entrará en el ranking cuando el arcade responda.",
    held: "Se cerró tu sesión. Esta partida queda guardada hasta que vuelvas a entrar.",
    refused: (reason) => `Sin ranking. ${reason}`,
    practice: "Práctica: sin ranking.",
    ownSeed: "Sin ranking: el arcade no repartió sus piezas.",
    unfinished: "Solo cuentan las partidas terminadas.",
    tooLong: "Muy larga para el ranking.",
  },
  rankIn: {
    today: (rank) => `#${rank} de hoy`,
    week: (rank) => `#${rank} de la semana`,
    all: (rank) => `#${rank} histórico`,
  },
  rankOn: (rank, date) => `#${rank} del ${date}`,
  stillRanked: (place) => `Sigues en el ${place}`,
  resultToShare: "Tu resultado, para compartir",
  dailyOf: (game, date) => `${game}, reto del ${date}`,

  openingReplay: "Abriendo la repetición…",
  backToGame: "Volver al juego",
  takeOver: "Seguir yo",
  makeLink: "Crear enlace",
  raceRun: "Retar esta marca",
};
