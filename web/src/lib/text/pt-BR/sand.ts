import { SAND } from "#generated/types/constants";
import type * as english from "../sand";
import { playText } from "./play";

export const sandText: typeof english.sandText = {
  modes: {
    classic:
      "Complete linhas de parede a parede, com qualquer cor. A chuva faz a areia empilhar cada vez mais.",
    endless: "Ligue as duas paredes com uma só cor, enquanto aguentar.",
    endless_medium: "Ligue as duas paredes com uma só cor. São quatro, e elas mudam mais vezes.",
    endless_hard:
      "Ligue as duas paredes com uma só cor. Quatro cores caem rápido, em qualquer ordem.",
    endless_practice: "Ligue as duas paredes com uma só cor, devagar e com dicas, se quiser.",
    race: `Ligue as duas paredes com uma só cor ${SAND.raceClears} vezes, o mais rápido que puder.`,
    colour: "Três minutos. Ligue as duas paredes com uma só cor.",
    speed: "Complete linhas de parede a parede com peças cada vez mais rápidas.",
    zen: "Areia seca e ritmo tranquilo, para sempre.",
  },
  difficulty: "Dificuldade",
  difficulties: {
    endless_practice: "Prática",
    endless: "Fácil",
    endless_medium: "Médio",
    endless_hard: "Difícil",
  },
  endings: { buried: "Soterrou", time_up: playText.timeUp, finished: "Concluído" },
  field: "A areia",
  sand: "Areia",
  slopes: ["Espalha", "Amontoa", "Empilha", "Faz torres"],
  slope: (rise) => `Inclinação de ${rise} para 1`,
  damper: "Chuva: a areia empilha mais",
  faster: "Mais rápido",
  clears: "Limpezas",
  clearsToGo: "Faltam",
  pieces: {
    pink: "Uma peça rosa",
    yellow: "Uma peça amarela",
    cyan: "Uma peça ciano",
    lime: "Uma peça verde",
  },
  combo: "Combo",
  comboOf: (length) => `Combo ×${length}`,
  topCombo: "Maior combo",
  grains: "Grãos",
  levelProgress: "Progresso até o próximo nível",
  pourMarker: "Vai cair areia cinza aqui",

  vibration: { label: "Vibração", hint: "Em celulares compatíveis" },
  renderers: { auto: "Automático", voxel: "3D", flat: "2D" },
};
