import { count, plural } from "../grammar";
import type * as english from "../solo";

export const soloText: typeof english.soloText = {
  start: "Iniciar",
  playDaily: "Jogar o diário",
  newGame: "Novo jogo",
  modes: "Modos",
  versus: "Versus",
  ranks: "Ranking",
  download: "Baixar",
  openReplayFile: "Abrir arquivo de replay",
  yourBest: (result) => `Seu recorde: ${result}`,
  newBest: "Novo recorde pessoal",
  record: "Novo recorde",
  shortOf: {
    today: (gap, place) => `A ${gap} do ${place} lugar de hoje`,
    week: (gap, place) => `A ${gap} do ${place} lugar da semana`,
    all: (gap, place) => `A ${gap} do ${place} lugar geral`,
  },
  shortOfBest: (gap) => `A ${gap} do seu recorde`,
  betterBy: (gap) => `${gap} melhor que antes`,
  seconds: (seconds) => `${seconds} s`,
  cannotSave: "Este navegador não pode salvar seu jogo.",

  hints: { label: "Dicas", hint: "Marca onde o computador jogaria" },
  computersChoice: "A escolha do computador",

  streak: (days) => plural(days, { one: `${days} dia`, other: `${count(days)} dias` }),
  daysInARow: (days) =>
    plural(days, { one: `Sequência: ${days} dia`, other: `${count(days)} dias seguidos` }),
  dailyUnavailable: { banned: "Bloqueado", signedOut: "Sem login", offline: "Sem conexão" },

  unranked: { short: "Sem ranking", full: "Sem ranking" },
  rankedOnSignIn: { short: "Entre para valer ranking", full: "Vale ranking quando você entrar" },
  notRanked: {
    linked: { short: "Sem ranking", full: "Sem ranking: peças de um link" },
    banned: { short: "Sem ranking", full: "Sem ranking: conta banida" },
    signedOut: { short: "Sem ranking", full: "Sem ranking: você saiu da conta" },
    refused: { short: "Sem ranking", full: "Sem ranking: o arcade recusou" },
    offline: { short: "Sem ranking", full: "Sem ranking: sem conexão" },
  },
  noDaily: {
    banned: { short: "Sem diário", full: "Sem diário: conta banida" },
    signedOut: { short: "Sem diário", full: "Sem diário: você saiu da conta" },
    refused: { short: "Sem diário", full: "Sem diário: o arcade recusou" },
    offline: { short: "Sem diário", full: "Sem diário: sem conexão" },
  },

  paused: {
    confirmRestart: "Aperte reiniciar de novo para abandonar esta partida.",
    confirmRestartWith: (key) => `Aperte reiniciar (${key}) de novo para abandonar esta partida.`,
    takenOver: "Você assumiu um replay. É só prática, e não vale ranking.",
    unranked: "Esta partida não vale ranking.",
    pastDaily: "Desafio de um dia anterior.",
    daily: "O desafio diário.",
    nextGame: (warning) => `Próximo jogo · ${warning}`,
  },

  run: {
    sending: "Conferindo a partida…",
    notStored: "Ainda não foi enviada, e este navegador não pode salvá-la. Deixe a página aberta.",
    waiting: "Partida salva. Entra no ranking quando o arcade responder.",
    held: "Sua sessão terminou. Esta partida fica salva até você entrar.",
    refused: (reason) => `Sem ranking. ${reason}`,
    practice: "Prática: sem ranking.",
    ownSeed: "Sem ranking: as peças não foram sorteadas pelo arcade.",
    unfinished: "Só partidas concluídas valem ranking.",
    tooLong: "Longa demais para o ranking.",
  },
  rankIn: {
    today: (rank) => `${count(rank)}º hoje`,
    week: (rank) => `${count(rank)}º na semana`,
    all: (rank) => `${count(rank)}º no geral`,
  },
  rankOn: (rank, date) => `${count(rank)}º em ${date}`,
  stillRanked: (place) => `Você segue em ${place}`,
  resultToShare: "Seu resultado, para compartilhar",
  dailyOf: (game, date) => `${game} diário ${date}`,

  openingReplay: "Abrindo o replay…",
  backToGame: "Voltar ao jogo",
  takeOver: "Assumir",
  makeLink: "Criar link",
  raceRun: "Apostar corrida",
};
