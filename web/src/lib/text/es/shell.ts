import type * as english from "../shell";

export const shellText: typeof english.shellText = {
  loading: "Cargando",
  loadFailed: "Esta página no se cargó",
  checkConnection: (cause) => `Revisa tu conexión. (${cause})`,
  notFound: "Aquí no hay nada",
  notFoundAdvice:
    "Esta dirección no es un juego ni una sala. Si te invitaron a una, basta con su número.",

  anotherPlayer: "Hay otro jugador aquí",
  anotherPlayerDetail: (name) =>
    `Ahora usa este navegador ${name}. La página que estaba abierta era del jugador anterior.`,
  signedOutElsewhere: "Cerraste sesión",
  signedOutElsewhereDetail:
    "No hay ninguna sesión iniciada. La página que estaba abierta era del jugador anterior.",
  continue: "Continuar",

  banned: "No tienes acceso a este arcade",
  gameClosed: (game) => `${game} está cerrado`,
  gameClosedDetail:
    "El anfitrión lo cerró por ahora. Las partidas sin terminar se guardan, y esta página volverá a abrirse sola.",
  eyesUp: "¡Atención!",
  pausedByHost: "El anfitrión pausó a todos. Los relojes están parados y tu partida te esperará.",
  resumeEveryone: "Reanudar todo",
  getReady: "Prepárate",

  savedRunRanked: (mode, result) => `Tu partida guardada entró en el ranking: ${mode} ${result}`,
  savedRunRefused: (reason) => `Tu partida guardada no entró en el ranking. ${reason}`,
};
