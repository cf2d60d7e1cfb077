import { LIMITS } from "#generated/types/constants";
import { count, plural, rich } from "../grammar";
import type * as english from "../players";

export const playersText: typeof english.playersText = {
  player: "Jogador",
  rename: "Renomear",
  noProfile: "Nenhum perfil aqui",
  seeLeaderboards: "Ver os rankings",

  dailyStreak: (days) =>
    plural(days, {
      one: `sequência de ${days} dia no diário`,
      other: `sequência de ${count(days)} dias no diário`,
    }),
  noRuns: "Ainda sem partidas no ranking.",
  rank: (rank) => `${count(rank)}º`,
  lastRuns: (mode, runs) =>
    plural(runs, {
      one: `${mode}: a última partida`,
      other: `${mode}: as últimas ${runs} partidas`,
    }),
  watchBest: (mode) => `Ver o recorde em ${mode}`,
  recentRuns: "Últimas partidas",
  dailyRun: (mode) => `${mode} do dia`,
  showMore: "Ver mais",
  trend: "Evolução",
  resultTrend: "Marca",
  trends: {
    pieces_per_second: { short: "Ritmo", full: "Peças por segundo" },
    keys_per_piece: { short: "Teclas", full: "Teclas por peça" },
    finesse: { short: "Finesse", full: "Finesse" },
    attack_per_minute: { short: "Ataque", full: "Ataque por minuto" },
  },
  noChart: "O gráfico de evolução aparece após a segunda partida.",
  chart: (first, last, best) => `De ${first} a ${last}, com recorde de ${best}`,

  versus: (game) => `${game} versus`,
  matches: (game) => `Partidas de ${game}`,
  history: "Histórico",
  rating: "Rating",
  ratedGames: "Ranqueadas",
  noGames: "Nenhuma partida concluída ainda. As de jogo rápido contam para o rating.",
  olderGames: "Mais antigas",
  outcomes: { win: "Venceu", loss: "Perdeu", draw: "Empate", none: "Anulada" },

  account: "Conta",
  signsInAs: (login) => rich`Você pode entrar em qualquer aparelho como “${login}”.`,
  isGuest:
    "Você é visitante neste navegador. Crie uma senha para usar o mesmo perfil em outro lugar.",
  addPassword: "Criar senha",
  addPasswordNote:
    "Se você perder a senha, o anfitrião pode devolver seu acesso. Ninguém mais vê seu login.",
  changePassword: "Mudar senha",
  changePasswordNote:
    "Se você perder a senha, o anfitrião pode devolver seu acesso. Seus outros aparelhos serão desconectados.",
  rescuedNote:
    "Você está de volta. Crie uma senha agora para entrar por conta própria da próxima vez. Seus outros aparelhos serão desconectados.",
  login: "Login",
  password: "Senha",
  currentPassword: "Senha atual",
  newPassword: `Nova senha, com ${LIMITS.shortestPassword} caracteres ou mais`,
  signIn: "Entrar",
  signInNote: "Seu perfil de visitante fica para trás, com as partidas e os resultados dele.",
  signOut: "Sair",
  downloadData: "Baixar meus dados",
  deleteData: "Apagar meus dados",
  deleteTitle: "Apagar seus dados?",
  deleteNote: (name) =>
    rich`Isto apaga o perfil de ${name}. Seu nome, resultados, replays, rating e mensagens são removidos, e você desiste das partidas em andamento. Os oponentes ficam com as partidas que jogaram com você, sem o seu nome. Não dá para desfazer.`,
  deleteForGood: "Apagar de vez",

  signedOut: "Sua sessão terminou",
  passwordChanged: (name) =>
    rich`A senha de ${name} pode ter sido mudada em outro aparelho. Resultados e partidas em andamento ficam guardados aqui até você entrar.`,
  playAsGuest: "Jogar como visitante",
  guestForgotten: (name) =>
    rich`O arcade não reconhece mais este navegador como o perfil de visitante ${name}. Os cookies podem ter sido apagados. Seus recordes e partidas em andamento neste aparelho ficam com você, fora do ranking.`,
  askForRescue: "Para recuperar este perfil, peça um link de resgate ao anfitrião.",
  becomeNewGuest: "Seguir como novo visitante",
};
