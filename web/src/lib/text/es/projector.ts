import { rich } from "../grammar";
import type * as english from "../projector";

export const projectorText: typeof english.projectorText = {
  fullScreen: "Pantalla completa",
  goTo: "Ve a",
  localOnly: (command) =>
    rich`Esta dirección solo funciona en este equipo. Para que entren otros, inicia el arcade con ${command}.`,
  qrCode: "Código QR para entrar",
  doorCode: "Código",
  waiting: "Aquí aparecen los nombres de quienes llegan.",
};
