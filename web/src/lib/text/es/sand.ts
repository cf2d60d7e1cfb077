import { SAND } from "#generated/types/constants";
import type * as english from "../sand";
import { playText } from "./play";

export const sandText: typeof english.sandText = {
  modes: {
    classic:
      "Llena filas de pared a pared, con cualquier color. Con la lluvia, la arena se apila cada vez más.",
    endless: "Une las dos paredes con un color, mientras aguantes.",
    endless_medium: "Une las dos paredes con un color. Hay cuatro, y cambian más a menudo.",
    endless_hard: "Une las dos paredes con un color. Caen cuatro, rápido y en cualquier orden.",
    endless_practice: "Une las dos paredes con un color, despacio y con pistas si quieres.",
    race: `Une las dos paredes con un color ${SAND.raceClears} veces, lo antes posible.`,
    colour: "Tres minutos. Une las dos paredes con un color.",
    speed: "Llena filas de pared a pared con piezas cada vez más rápidas.",
    zen: "Arena seca y ritmo tranquilo, sin fin.",
  },
  difficulty: "Dificultad",
  difficulties: {
    endless_practice: "Práctica",
    endless: "Fácil",
    endless_medium: "Medio",
    endless_hard: "Difícil",
  },
  endings: { buried: "Bajo arena", time_up: playText.timeUp, finished: "Completado" },
  field: "La arena",
  sand: "Arena",
  slopes: ["Se esparce", "En dunas", "Se apila", "En torres"],
  slope: (rise) => `Pendiente de ${rise} a 1`,
  damper: "Lluvia: la arena se apila más",
  faster: "Más rápido",
  clears: "Limpiezas",
  clearsToGo: "Faltan",
  pieces: {
    pink: "Una pieza rosa",
    yellow: "Una pieza amarilla",
    cyan: "Una pieza cian",
    lime: "Una pieza verde lima",
  },
  combo: "Combo",
  comboOf: (length) => `Combo ×${length}`,
  topCombo: "Mejor combo",
  grains: "Granos",
  levelProgress: "Progreso hacia el próximo nivel",
  pourMarker: "Aquí caerá arena gris",

  vibration: { label: "Vibración", hint: "En teléfonos que la tengan" },
  renderers: { auto: "Automático", voxel: "3D", flat: "Plano" },
};
