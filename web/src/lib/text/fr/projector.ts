import { rich } from "../grammar";
import type * as english from "../projector";

export const projectorText: typeof english.projectorText = {
  fullScreen: "Plein écran",
  goTo: "Va sur",
  localOnly: (command) =>
    rich`Cette adresse ne marche que sur cet ordinateur. Pour faire entrer les autres, lance l’arcade avec ${command}.`,
  qrCode: "QR code pour entrer",
  doorCode: "Code d’entrée",
  waiting: "Les noms s’affichent ici au fil des arrivées.",
};
