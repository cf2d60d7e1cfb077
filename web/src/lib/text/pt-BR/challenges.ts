import type * as english from "../challenges";
import { count } from "../grammar";

export const challengeText: typeof english.challengeText = {
  challenge: "Desafiar",
  challengePlayer: (name) => `Desafiar ${name}`,

  dialog: {
    game: "Jogo",
    clock: "Tempo",
    noClock: "Livre",
    firstTo: "Rodadas a vencer",
    rated: "Ranqueada",
    neverRated: "Partidas contra bots não mudam o rating.",
    notHere: "Essa pessoa não está aqui agora. O desafio espera três minutos.",
    send: "Enviar desafio",
    muted: "O anfitrião silenciou você, então não dá para desafiar ninguém.",
    gone: "Essa pessoa não pode mais jogar aqui.",
  },

  notice: {
    label: "Desafio",
    incoming: (name, terms) => `${name} desafia você: ${terms}`,
    andMore: (news, others) => `${news} (e mais ${count(others)})`,
    outgoing: (name) => `Esperando ${name} responder ao seu desafio`,
    accepted: (name) => `${name} aceitou seu desafio`,
    pauseToAnswer: "Pause para responder",
    accept: "Aceitar",
    decline: "Recusar",
    mute: (name) => `Silenciar ${name}`,
    withdraw: "Cancelar",
  },

  declined: (name) => `${name} recusou seu desafio.`,
  declinedFor: {
    busy: (name) => `${name} está em outra partida.`,
    other_game: (name) => `${name} não joga esse jogo.`,
  },
  expired: (name) => `${name} não respondeu ao seu desafio.`,

  headToHead: {
    heading: "Placar entre vocês",
    none: "Vocês ainda não terminaram nenhuma partida.",
    record: (wins, draws, losses) => `${count(wins)} V, ${count(draws)} E, ${count(losses)} D`,
    isBot: "Este é um bot. Ele tem um ranking próprio, e jogar contra ele não muda o rating.",
  },

  addBot: { title: "Incluir bot", level: "Nível", add: "Incluir" },
};
