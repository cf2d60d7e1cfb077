import type * as english from "../common";
import { count, rich } from "../grammar";

export const commonText: typeof english.commonText = {
  siteName: "Plummet",
  tabTitle: (page, site) => `${page} · ${site}`,
  games: { blocks: "Block Fall", sand: "Sandtris", four: "Quatro em Linha" },
  modes: {
    marathon: "Maratona",
    sprint: "Sprint",
    sprint20: "Sprint 20",
    sprint100: "Sprint 100",
    ultra: "Ultra",
    dig: "Cavar",
    dig100: "Cavar 100",
    practice: "Prática",
    retro: "Retrô",
    classic: "Clássico",
    speed: "Veloz",
    zen: "Zen",
    colour: "Cores em 3 min",
    endless: "Cores sem fim",
    endless_medium: "Sem fim médio",
    endless_hard: "Sem fim difícil",
    endless_practice: "Prática sem fim",
    race: "Corrida de cor",
    daily: "Diário",
  },

  back: "Voltar",
  cancel: "Cancelar",
  close: "Fechar",
  copied: "Copiado",
  copy: "Copiar",
  done: "Pronto",
  loading: "Carregando…",
  play: "Jogar",
  playAgain: "Jogar de novo",
  save: "Salvar",
  tryAgain: "Tentar de novo",

  allGames: "Jogos",
  seeAllGames: "Ver todos os jogos",
  leaderboards: "Rankings",
  tournaments: "Torneios",
  lobby: "Lobby",
  menu: "Menu",
  settings: "Ajustes",
  console: "Painel",
  yourProfile: "Seu perfil",
  onThisDevice: "Neste aparelho",
  mute: "Tirar o som",
  turnSoundOn: "Ligar o som",

  loopbackLink: (command) =>
    rich`Este link só funciona neste computador. Para compartilhar, inicie o arcade com ${command}.`,
  withUnit: (label, unit) => `${label} (${unit})`,
  outOfRange: (label, min, max, kept) =>
    `“${label}” vai de ${min} a ${max}, então fica em ${kept}.`,

  ordinal: (rank) => `${count(rank)}º`,
  language: "Idioma",
  automatic: "Automático",
  modelMade: "Esta tradução foi feita por um modelo de linguagem e pode ter erros.",

  justNow: "Agora mesmo",
  onlineClosed: "O jogo online está bloqueado para você",
};
