import { LIMITS } from "#generated/types/constants";
import { count, plural, rich } from "../grammar";
import type * as english from "../players";

export const playersText: typeof english.playersText = {
  player: "Jugador",
  rename: "Renombrar",
  noProfile: "No hay perfil que ver",
  seeLeaderboards: "Ver los rankings",

  dailyStreak: (days) =>
    plural(days, {
      one: `racha diaria de ${days} día`,
      other: `racha diaria de ${count(days)} días`,
    }),
  noRuns: "Aún sin marcas en el ranking.",
  rank: (rank) => `#${rank}`,
  lastRuns: (mode, runs) =>
    plural(runs, {
      one: `${mode}: la última partida`,
      other: `${mode}: las últimas ${runs} partidas`,
    }),
  watchBest: (mode) => `Ver el récord de ${mode}`,
  recentRuns: "Últimas partidas",
  dailyRun: (mode) => `Diario: ${mode}`,
  showMore: "Ver más",
  trend: "Evolución",
  resultTrend: "Marca",
  trends: {
    pieces_per_second: { short: "Ritmo", full: "Piezas por segundo" },
    keys_per_piece: { short: "Teclas", full: "Teclas por pieza" },
    finesse: { short: "Finesse", full: "Finesse" },
    attack_per_minute: { short: "Ataque", full: "Ataque por minuto" },
  },
  noChart: "El gráfico de progreso aparece tras la segunda partida.",
  chart: (first, last, best) => `De ${first} a ${last}, con un récord de ${best}`,

  versus: (game) => `Duelos de ${game}`,
  matches: (game) => `Partidas de ${game}`,
  history: "Historial",
  rating: "Rating",
  ratedGames: "Puntuadas",
  noGames: "Aún no hay partidas terminadas. Las de juego rápido cuentan para el rating.",
  olderGames: "Más antiguas",
  outcomes: { win: "Ganó", loss: "Perdió", draw: "Empató", none: "Sin resultado" },

  account: "Cuenta",
  signsInAs: (login) => rich`Puedes iniciar sesión en cualquier dispositivo como «${login}».`,
  isGuest:
    "Juegas como invitado en este navegador. Crea una contraseña para usar tu cuenta en otros.",
  addPassword: "Crear contraseña",
  addPasswordNote:
    "Si pierdes tu contraseña, el anfitrión puede devolverte el acceso. Nadie más ve tu usuario.",
  changePassword: "Cambiar contraseña",
  changePasswordNote:
    "Si pierdes tu contraseña, el anfitrión puede devolverte el acceso. Se cerrará la sesión en tus otros dispositivos.",
  rescuedNote:
    "Ya estás dentro. Crea ahora una contraseña y la próxima vez podrás entrar sin ayuda. Se cerrará la sesión en tus otros dispositivos.",
  login: "Usuario",
  password: "Contraseña",
  currentPassword: "Contraseña actual",
  newPassword: `Nueva contraseña, de ${LIMITS.shortestPassword} caracteres o más`,
  signIn: "Acceder",
  signInNote: "Dejarás atrás tu cuenta de invitado, con sus partidas y marcas.",
  signOut: "Salir",
  downloadData: "Descargar mis datos",
  deleteData: "Borrar mis datos",
  deleteTitle: "¿Borrar tus datos?",
  deleteNote: (name) =>
    rich`Esto borra la cuenta de ${name}. Se eliminan tu nombre, marcas, repeticiones, rating y chat, y se abandonan las partidas sin terminar. Tus rivales conservan sus partidas contigo, sin tu nombre. No se puede deshacer.`,
  deleteForGood: "Borrar para siempre",

  signedOut: "Se cerró tu sesión",
  passwordChanged: (name) =>
    rich`Puede que la contraseña de ${name} se haya cambiado en otro dispositivo. Tus marcas y partidas sin terminar se guardan aquí hasta que inicies sesión.`,
  playAsGuest: "Jugar como invitado",
  guestForgotten: (name) =>
    rich`El arcade ya no asocia este navegador con la cuenta de invitado de ${name}. Puede que se hayan borrado las cookies. Conservas tus récords y partidas sin terminar de este dispositivo, fuera del ranking.`,
  askForRescue: "Para recuperar esta cuenta, pide al anfitrión un enlace de rescate.",
  becomeNewGuest: "Seguir como nuevo invitado",
};
