import type * as english from "../versusRoom";

export const versusRoomText: typeof english.versusRoomText = {
  lobby: {
    quickPlay: (wins) => `Partida puntuada, uno contra uno. Gana quien llegue a ${wins}.`,
    seats: "Lugares",
    links: {
      computer: ["Máquina", "Seis niveles, aun sin conexión"],
      solo: ["Solo", "Todos los modos, a tu ritmo"],
    },
    guide: {
      blocks: [
        [
          "Ataca",
          "Todos reciben las mismas piezas. Un doble envía una fila de basura; un triple, dos, y un quad, cuatro. Un T-spin envía el doble de sus filas, y los combos, back-to-backs y limpiezas totales envían más.",
        ],
        [
          "Defiende",
          "La barra junto a tu tablero muestra la basura que viene. Tus ataques la anulan primero, y solo sube tras una pieza que no limpia nada. Gana la ronda quien quede en pie.",
        ],
      ],
      sand: [
        [
          "Ataca",
          "Las filas que limpias le caen a tu rival como arena gris. Limpia pieza tras pieza para mantener un combo, que envía hasta el triple.",
        ],
        [
          "Defiende",
          "Una flecha marca dónde caerá arena gris, tres segundos antes. Limpia filas a tiempo para anularla. La arena se humedece y la línea baja, así que mantén tu montón plano.",
        ],
      ],
    },
  },

  waiting: {
    readyToStart: "Todo listo",
    chat: "Chat de sala",
    howToPlay: "Cómo jugar",
    controls: "Controles",
    players: "Jugadores",
    playerCount: (players, seats) => `Jugadores: ${players} de ${seats}`,
    host: "Anfitrión",
    remove: (name) => `Sacar a ${name}`,
    setUp: (name) => `Equipo y hándicap de ${name}`,
    matchesWon: (matches) => `Ganó ${matches}`,
    oneTeam: "Todos están en el mismo equipo. Pasa a alguien a otro.",
    projector: "Vista de proyector",
    start: "Empezar",
    addBot: "Añadir bot",
    add: "Añadir",
    leave: "Salir",
    inviteSomeone: "Invita a alguien o añade un bot.",
    waitingFor: (host) => `Esperando a que ${host} empiece.`,
    removed: "El anfitrión te sacó de esta partida. Aún puedes verla.",
  },

  yourMatchIsOn: "Tu partida empezó",
  matchOf: (game) => `Partida de ${game}`,
  forfeit: "Rendirse",
  matchOver: "Fin del juego",
  restarting: "Reiniciando el arcade…",
  reconnecting: "Reconectando…",
  moveOrLose: "Juega o pierdes",
  waitingForPlayers: "Esperando jugadores",
  inAnotherTab: "Jugando en otra pestaña",
  playedOn: "El juego siguió sin ti",
  boardCorrected: "Tablero corregido",
  awayFor: (secondsLeft) => `Ausente ${secondsLeft}`,
  left: "Salió",
  noScreen: "Solo las salas de Block Fall y Sandtris tienen vista de proyector.",
  runningScore: "Partidas ganadas en esta sala",
  replay: "Repetición",
  newMatch: "Otra partida",
};
