import type * as english from "../challenges";
import { count, plural } from "../grammar";

export const challengeText: typeof english.challengeText = {
  challenge: "Retar",
  challengePlayer: (name) => `Retar a ${name}`,

  dialog: {
    game: "Juego",
    clock: "Reloj",
    noClock: "No",
    firstTo: "Rondas para ganar",
    rated: "Puntuada",
    neverRated: "Jugar contra un bot no cambia el rating.",
    notHere: "Ahora no está aquí. El reto espera tres minutos.",
    send: "Enviar el reto",
    muted: "El anfitrión te silenció, así que no puedes retar a nadie.",
    gone: "Esa persona ya no puede jugar aquí.",
  },

  notice: {
    label: "Reto",
    incoming: (name, terms) => `${name} te reta: ${terms}`,
    andMore: (news, others) => `${news} (y ${count(others)} más)`,
    outgoing: (name) => `Esperando a que ${name} responda a tu reto`,
    accepted: (name) => `${name} aceptó tu reto`,
    pauseToAnswer: "Pausa y responde",
    accept: "Aceptar",
    decline: "Rechazar",
    mute: (name) => `Silenciar a ${name}`,
    withdraw: "Retirar",
  },

  declined: (name) => `${name} rechazó tu reto.`,
  declinedFor: {
    busy: (name) => `${name} está en otra partida.`,
    other_game: (name) => `${name} no juega a ese juego.`,
  },
  expired: (name) => `${name} no respondió a tu reto.`,

  headToHead: {
    heading: "Tu marcador cara a cara",
    none: "Aún no has terminado ninguna partida contra este rival.",
    record: (wins, draws, losses) =>
      [
        plural(wins, { one: "1 victoria", other: `${count(wins)} victorias` }),
        plural(draws, { one: "1 empate", other: `${count(draws)} empates` }),
        plural(losses, { one: "1 derrota", other: `${count(losses)} derrotas` }),
      ].join(", "),
    isBot: "Es un bot. Tiene su propio ranking, y jugar contra él no cambia el rating.",
  },

  addBot: { title: "Añadir un bot", level: "Nivel", add: "Añadir" },
};
