import type * as english from "../common";
import { count, rich } from "../grammar";

export const commonText: typeof english.commonText = {
  siteName: "Plummet",
  tabTitle: (page, site) => `${page} · ${site}`,
  games: { blocks: "Block Fall", sand: "Sandtris", four: "Cuatro en línea" },
  modes: {
    marathon: "Maratón",
    sprint: "Sprint",
    sprint20: "Sprint 20",
    sprint100: "Sprint 100",
    ultra: "Ultra",
    dig: "Cavar",
    dig100: "Cavar 100",
    practice: "Práctica",
    retro: "Retro",
    classic: "Clásico",
    speed: "Veloz",
    zen: "Zen",
    colour: "Color con reloj",
    endless: "Color sin fin",
    endless_medium: "Sin fin medio",
    endless_hard: "Sin fin difícil",
    endless_practice: "Práctica sin fin",
    race: "Carrera de color",
    daily: "Diario",
  },

  back: "Atrás",
  cancel: "Cancelar",
  close: "Cerrar",
  copied: "Copiado",
  copy: "Copiar",
  done: "Listo",
  loading: "Cargando…",
  play: "Jugar",
  playAgain: "Jugar otra",
  save: "Guardar",
  tryAgain: "Reintentar",

  allGames: "Juegos",
  seeAllGames: "Ver los juegos",
  leaderboards: "Rankings",
  tournaments: "Torneos",
  lobby: "Lobby",
  menu: "Menú",
  settings: "Ajustes",
  console: "Consola",
  yourProfile: "Tu perfil",
  onThisDevice: "En este equipo",
  mute: "Silenciar",
  turnSoundOn: "Activar sonido",

  loopbackLink: (command) =>
    rich`Este enlace solo funciona en este equipo. Para compartirlo, inicia el arcade con ${command}.`,
  withUnit: (label, unit) => `${label} (${unit})`,
  outOfRange: (label, min, max, kept) =>
    `${label} va de ${min} a ${max}, así que se queda en ${kept}.`,

  ordinal: (rank) => `${count(rank)}.º`,
  language: "Idioma",
  automatic: "Automático",
  modelMade: "Esta traducción la hizo un modelo de lenguaje y puede tener errores.",

  justNow: "Ahora mismo",
  onlineClosed: "No tienes acceso al juego online",
};
