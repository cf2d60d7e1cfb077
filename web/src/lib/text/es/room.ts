import { list, plural } from "../grammar";
import type * as english from "../room";

const did = (names: readonly string[], one: string, other: string): string =>
  `${list(names)} ${plural(names.length, { one, other })}`;

export const roomText: typeof english.roomText = {
  opening: "Abriendo la sala",
  oneMoment: "Un momento.",
  cannotOpen: "Esta sala no se abre",
  full: "Esta sala está llena",
  started: "Esta partida ya empezó",
  arePlaying: (names) => did(names, "está jugando.", "están jugando."),
  watch: "Ver como espectador",
  toLobby: "Ir al lobby",
  playComputer: "Contra la máquina",

  invitation: "Invitación",
  qrCode: "Código QR del enlace",
  number: "Número de sala",
  link: "Enlace a esta sala",
  public: "Pública",
  private: "Privada",
  spectators: "Espectadores",
  spectatorsPrefix: "Espectadores:",
  takeSeat: "Sentarse",
  you: "Tú",
  away: "Ausente",

  openChat: "Abrir chat",
  unread: (lines) => `${lines} sin leer`,
  chatIsEmpty: "Nadie ha dicho nada aún.",
  chatIsHeldBack: "Los jugadores verán lo que digan los espectadores cuando termine la partida.",

  forfeit: {
    question: "¿Quieres rendirte?",
    effect: "Perderás.",
    ratedEffect: "Perderás, y bajará tu rating.",
    cancel: "Seguir jugando",
    confirm: "Sí, me rindo",
  },

  result: {
    outcomes: { win: "Ganaste", loss: "Perdiste", draw: "Empate" },
    wins: (name) => `Gana ${name}`,
    noWinner: "Nadie gana",
    roomClosed: "Sala cerrada",
    expired: "Caducada",
    void: "Sin resultado",
    calledOff: "Anulada",
  },
  endings: {
    played_out: () => "",
    four_in_a_row: () => "Cuatro en línea",
    full_board: () => "El tablero está lleno",
    agreed_draw: () => "De mutuo acuerdo",
    forfeit: (names) => did(names, "se rindió", "se fueron"),
    out_of_time: (names) => did(names, "se quedó sin tiempo", "se quedaron sin tiempo"),
    abandoned: (names) => did(names, "se desconectó y no volvió a tiempo", "se fueron"),
    aborted: (_, game) =>
      game === "four" ? "Terminó antes de la segunda jugada" : "Terminó antes de la primera ronda",
    expired: () => "Nadie volvió a la partida",
    closed: () => "El anfitrión del arcade la cerró, así que no cuenta para nadie",
    void: () => "La partida se cortó, así que no cuenta para nadie",
  },
  closedByHost: "Su anfitrión la cerró",
  queueAgain: "Buscar otra",
  inTournament: "Torneo",
  toTournament: "Volver al torneo",
  noShow: (names) => did(names, "no empezó a tiempo", "no empezaron a tiempo"),
  closedInTournament: "La detuvo el organizador o el anfitrión del arcade",

  rematch: {
    offer: "Revancha",
    accept: "Aceptar",
    decline: "Rechazar",
    goTo: "Ir a la revancha",
    youOffered: "Propusiste una revancha",
    youDeclined: "Rechazaste la revancha",
    offers: (name) => `${name} propone una revancha`,
    offererLeft: (name) => `${name} propuso una revancha, pero salió de la sala`,
    declinedBy: (names) => did(names, "rechazó la revancha", "rechazaron la revancha"),
    nobodyLeft: "No queda nadie para la revancha",
  },
};
