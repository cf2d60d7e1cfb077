import type * as english from "../shell";

export const shellText: typeof english.shellText = {
  loading: "Carregando",
  loadFailed: "Esta página não carregou",
  checkConnection: (cause) => `Confira sua conexão. (${cause})`,
  notFound: "Nada por aqui",
  notFoundAdvice:
    "Este endereço não é de um jogo nem de uma sala. Se você recebeu um convite, basta o número da sala.",

  anotherPlayer: "Há outro jogador aqui",
  anotherPlayerDetail: (name) =>
    `Este navegador agora é de ${name}. A página que estava aberta era do jogador anterior.`,
  signedOutElsewhere: "Você saiu",
  signedOutElsewhereDetail:
    "Ninguém está conectado agora. A página que estava aberta era do jogador anterior.",
  continue: "Continuar",

  banned: "Este arcade está fechado para você",
  gameClosed: (game) => `${game} está fechado`,
  gameClosedDetail:
    "O anfitrião fechou o jogo por enquanto. Partidas em andamento ficam guardadas, e esta página reabre sozinha.",
  eyesUp: "Atenção!",
  pausedByHost:
    "O anfitrião pausou todo mundo. Os relógios pararam, e sua partida espera por você.",
  resumeEveryone: "Despausar todos",
  getReady: "Prepare-se",

  savedRunRanked: (mode, result) => `Sua partida salva entrou no ranking: ${mode} ${result}`,
  savedRunRefused: (reason) => `Sua partida salva não entrou no ranking. ${reason}`,
};
