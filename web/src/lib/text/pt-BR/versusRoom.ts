import { plural } from "../grammar";
import type * as english from "../versusRoom";

export const versusRoomText: typeof english.versusRoomText = {
  lobby: {
    quickPlay: (wins) =>
      `Partida ranqueada, um contra um, até ${wins} ${plural(wins, { one: "vitória", other: "vitórias" })}.`,
    seats: "Vagas",
    links: {
      computer: ["Computador", "Seis níveis, até offline"],
      solo: ["Solo", "Todos os modos, só você"],
    },
    guide: {
      blocks: [
        [
          "Ataque",
          "Todos recebem as mesmas peças. Um duplo envia uma linha de lixo; um triplo, duas; e um quad, quatro. Um T-spin envia o dobro das linhas que limpa, e combos, back-to-backs e limpezas totais enviam mais.",
        ],
        [
          "Defesa",
          "O medidor ao lado do tabuleiro mostra o que vem aí. Seus ataques cancelam esse lixo primeiro, e ele só sobe depois de uma peça que não limpa nada. Quem sobrar vence a rodada.",
        ],
      ],
      sand: [
        [
          "Ataque",
          "As linhas que você limpa caem no oponente como areia cinza. Limpe peça após peça para manter um combo, que envia até o triplo.",
        ],
        [
          "Defesa",
          "Uma seta mostra onde a areia cinza vai cair, três segundos antes. Limpe linhas nesse tempo para cancelar. A areia fica mais úmida e o limite vai descendo, então mantenha a pilha plana.",
        ],
      ],
    },
  },

  waiting: {
    readyToStart: "Tudo pronto",
    chat: "Chat da sala",
    howToPlay: "Como jogar",
    controls: "Comandos",
    players: "Jogadores",
    playerCount: (players, seats) => `Jogadores: ${players} de ${seats}`,
    host: "Anfitrião",
    remove: (name) => `Remover ${name}`,
    setUp: (name) => `Time e lixo recebido de ${name}`,
    matchesWon: (matches) => `Venceu ${matches}`,
    oneTeam: "Todos estão no mesmo time. Passe alguém para outro.",
    projector: "Tela do projetor",
    start: "Iniciar",
    addBot: "Incluir bot",
    add: "Incluir",
    leave: "Sair",
    inviteSomeone: "Convide alguém ou inclua um bot.",
    waitingFor: (host) => `Esperando ${host} iniciar.`,
    removed: "O anfitrião removeu você desta partida. Você ainda pode assistir.",
  },

  yourMatchIsOn: "Sua partida começou",
  matchOf: (game) => `Partida de ${game}`,
  forfeit: "Desistir",
  matchOver: "Fim da partida",
  restarting: "Arcade reiniciando…",
  reconnecting: "Reconectando…",
  moveOrLose: "Jogue, ou você perde",
  waitingForPlayers: "Esperando jogadores",
  inAnotherTab: "Jogando em outra aba",
  playedOn: "O jogo seguiu sem você",
  boardCorrected: "Tabuleiro corrigido",
  awayFor: (secondsLeft) => `Ausente ${secondsLeft}`,
  left: "Saiu",
  noScreen: "Só salas de Block Fall ou Sandtris têm tela de projetor.",
  runningScore: "Vitórias nesta sala",
  replay: "Replay",
  newMatch: "Nova partida",
};
