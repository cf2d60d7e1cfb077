import type * as english from "../common";
import { count, rich } from "../grammar";

export const commonText: typeof english.commonText = {
  siteName: "Plummet",
  tabTitle: (page, site) => `${page} · ${site}`,
  games: { blocks: "Block Fall", sand: "Sandtris", four: "4 in einer Reihe" },
  modes: {
    marathon: "Marathon",
    sprint: "Sprint",
    sprint20: "Sprint 20",
    sprint100: "Sprint 100",
    ultra: "Ultra",
    dig: "Graben",
    dig100: "Graben 100",
    practice: "Übung",
    retro: "Retro",
    classic: "Klassik",
    speed: "Tempo",
    zen: "Zen",
    colour: "Farbe auf Zeit",
    endless: "Farbe endlos",
    endless_medium: "Endlos mittel",
    endless_hard: "Endlos schwer",
    endless_practice: "Endlos üben",
    race: "Farbrennen",
    daily: "Täglich",
  },

  back: "Zurück",
  cancel: "Abbrechen",
  close: "Schließen",
  copied: "Kopiert",
  copy: "Kopieren",
  done: "Fertig",
  loading: "Lädt…",
  play: "Spielen",
  playAgain: "Noch mal",
  save: "Sichern",
  tryAgain: "Noch mal",

  allGames: "Alle Spiele",
  seeAllGames: "Zu allen Spielen",
  leaderboards: "Ranglisten",
  tournaments: "Turniere",
  lobby: "Lobby",
  menu: "Menü",
  settings: "Optionen",
  console: "Konsole",
  yourProfile: "Dein Profil",
  onThisDevice: "Auf diesem Gerät",
  mute: "Ton aus",
  turnSoundOn: "Ton an",

  loopbackLink: (command) =>
    rich`Dieser Link funktioniert nur auf diesem Computer. Starte die Arcade mit ${command}, um ihn zu teilen.`,
  withUnit: (label, unit) => `${label} (${unit})`,
  outOfRange: (label, min, max, kept) =>
    `„${label}“ reicht von ${min} bis ${max} und bleibt daher bei ${kept}.`,

  ordinal: (rank) => `${count(rank)}.`,
  language: "Sprache",
  automatic: "Automatisch",
  modelMade: "Diese Übersetzung stammt von einem Sprachmodell und kann Fehler enthalten.",

  justNow: "Gerade eben",
  onlineClosed: "Online-Spiele sind für dich gesperrt",
};
