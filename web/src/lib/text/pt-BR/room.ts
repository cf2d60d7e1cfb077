import { list, plural } from "../grammar";
import type * as english from "../room";

const did = (names: readonly string[], one: string, other: string): string =>
  `${list(names)} ${plural(names.length, { one, other })}`;

export const roomText: typeof english.roomText = {
  opening: "Abrindo a sala",
  oneMoment: "Um momento.",
  cannotOpen: "Esta sala não abre",
  full: "Esta sala está cheia",
  started: "Esta partida já começou",
  arePlaying: (names) => did(names, "está jogando.", "estão jogando."),
  watch: "Assistir à partida",
  toLobby: "Ir para o lobby",
  playComputer: "Contra o computador",

  invitation: "Convite",
  qrCode: "QR code do link",
  number: "Número da sala",
  link: "Link desta sala",
  public: "Pública",
  private: "Privada",
  spectators: "Espectadores",
  spectatorsPrefix: "Espectadores:",
  takeSeat: "Ocupar vaga",
  you: "Você",
  away: "Ausente",

  openChat: "Abrir chat",
  unread: (lines) => plural(lines, { one: `${lines} não lida`, other: `${lines} não lidas` }),
  chatIsEmpty: "Ninguém disse nada ainda.",
  chatIsHeldBack: "Os jogadores só veem o que os espectadores dizem quando a partida acabar.",

  forfeit: {
    question: "Desistir da partida?",
    effect: "Você perde.",
    ratedEffect: "Você perde, e seu rating cai.",
    cancel: "Seguir jogando",
    confirm: "Sim, desistir",
  },

  result: {
    outcomes: { win: "Vitória", loss: "Derrota", draw: "Empate" },
    wins: (name) => `${name} venceu`,
    noWinner: "Sem vencedor",
    roomClosed: "Sala fechada",
    expired: "Expirou",
    void: "Sem resultado",
    calledOff: "Cancelada",
  },
  endings: {
    played_out: () => "",
    four_in_a_row: () => "Quatro em linha",
    full_board: () => "O tabuleiro encheu",
    agreed_draw: () => "De comum acordo",
    forfeit: (names) => did(names, "desistiu", "saíram"),
    out_of_time: (names) => did(names, "ficou sem tempo", "ficaram sem tempo"),
    abandoned: (names) => did(names, "caiu e não voltou a tempo", "saíram"),
    aborted: (_, game) =>
      game === "four" ? "Acabou antes do segundo lance" : "Acabou antes da primeira rodada",
    expired: () => "Ninguém voltou para jogar",
    closed: () => "O anfitrião do arcade fechou a sala, então não conta para ninguém",
    void: () => "A partida foi interrompida, então não conta para ninguém",
  },
  closedByHost: "O anfitrião da sala a fechou",
  queueAgain: "Voltar à fila",
  inTournament: "Torneio",
  toTournament: "Voltar ao torneio",
  noShow: (names) => did(names, "não começou a tempo", "não começaram a tempo"),
  closedInTournament: "O organizador ou o anfitrião do arcade parou a partida",

  rematch: {
    offer: "Revanche",
    accept: "Aceitar",
    decline: "Recusar",
    goTo: "Ir para a revanche",
    youOffered: "Você propôs revanche",
    youDeclined: "Você recusou a revanche",
    offers: (name) => `${name} propõe revanche`,
    offererLeft: (name) => `${name} propôs revanche, mas saiu da sala`,
    declinedBy: (names) => did(names, "recusou a revanche", "recusaram a revanche"),
    nobodyLeft: "Não sobrou ninguém para a revanche",
  },
};
