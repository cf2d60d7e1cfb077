import { rich } from "../grammar";
import type * as english from "../lessons";

export const lessonText: typeof english.lessonText = {
  lesson: "Tuto",
  skip: "Passer",
  step: (step, steps) => `Étape ${step} sur ${steps}`,
  finished: "Tu sais tout. Amuse-toi bien !",
  touch: {
    move: "Glisse de côté pour bouger",
    rotate: "Tape pour tourner",
    drop: "Balaie en bas pour lâcher",
    hold: "Balaie en haut pour garder une pièce",
    column: "Touche une colonne pour jouer ton jeton",
  },
  keys: {
    move: (keys) => rich`Bouge avec ${keys}`,
    rotate: (keys) => rich`Tourne avec ${keys}`,
    drop: (keys) => rich`Lâche avec ${keys}`,
    hold: (keys) => rich`Mets une pièce en réserve avec ${keys}`,
  },
  mouse: {
    move: (keys) => rich`Bouge avec la souris, ou ${keys}`,
    rotate: (keys) => rich`Tourne avec un clic droit, ou ${keys}`,
    drop: (keys) => rich`Lâche avec un clic, ou ${keys}`,
    column: "Clique sur une colonne, ou tape de 1 à 7, pour jouer",
  },
  goals: {
    row: "Remplis une ligne d’un mur à l’autre",
    sandRow: "Étale le sable pour couvrir le sol d’un mur à l’autre",
    colour: "Relie les deux murs avec une couleur. Les barres du haut montrent les trous",
    four: "Aligne quatre jetons, même en diagonale. Bloque les trios adverses",
  },
};
