import { SAND } from "#generated/types/constants";
import type * as english from "../sand";
import { playText } from "./play";

export const sandText: typeof english.sandText = {
  modes: {
    classic:
      "Remplis des lignes d’un mur à l’autre, toutes couleurs confondues. Avec la pluie, le sable s’entasse plus haut.",
    endless: "Relie les deux murs avec une couleur, et tiens le plus longtemps possible.",
    endless_medium:
      "Relie les deux murs avec une couleur. Il y en a quatre, et elles changent plus souvent.",
    endless_hard:
      "Relie les deux murs avec une couleur. Quatre couleurs tombent vite, en désordre.",
    endless_practice: "Relie les deux murs avec une couleur, lentement, avec de l’aide si tu veux.",
    race: `Relie ${SAND.raceClears} fois les deux murs avec une couleur, le plus vite possible.`,
    colour: "Trois minutes. Relie les deux murs avec une couleur.",
    speed: "Remplis des lignes d’un mur à l’autre, avec des pièces toujours plus rapides.",
    zen: "Du sable sec et un rythme doux, sans fin.",
  },
  difficulty: "Difficulté",
  difficulties: {
    endless_practice: "Libre",
    endless: "Facile",
    endless_medium: "Moyen",
    endless_hard: "Difficile",
  },
  endings: { buried: "Ensablé", time_up: playText.timeUp, finished: "Terminé" },
  field: "Le sable",
  sand: "Sable",
  slopes: ["S’étale", "S’amasse", "S’empile", "Se dresse"],
  slope: (rise) => `Pente de ${rise} pour 1`,
  damper: "Pluie : le sable monte plus haut",
  faster: "Ça accélère",
  clears: "Lignes",
  clearsToGo: "Reste",
  pieces: {
    pink: "Une pièce rose",
    yellow: "Une pièce jaune",
    cyan: "Une pièce cyan",
    lime: "Une pièce verte",
  },
  combo: "Combo",
  comboOf: (length) => `Combo ×${length}`,
  topCombo: "Combo max",
  grains: "Grains",
  levelProgress: "Progression vers le niveau suivant",
  pourMarker: "Du sable gris va tomber ici",

  vibration: { label: "Vibration", hint: "Sur les téléphones compatibles" },
  renderers: { auto: "Automatique", voxel: "3D", flat: "2D" },
};
