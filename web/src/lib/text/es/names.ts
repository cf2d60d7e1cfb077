import { LIMITS } from "#generated/types/constants";
import type * as english from "../names";

export const namesText: typeof english.namesText = {
  change: "Cambiar tu nombre",
  changeFrom: (name) => `Cambiar tu nombre: ${name}`,
  yourName: "Tu nombre",
  rule: `Hasta ${LIMITS.nameLength} caracteres, en cualquier alfabeto.`,

  bot: "[bot]",
  report: "Denunciar",
  tellHost: "Avisar al anfitrión",
  reportNote: "El anfitrión ve quién hizo la denuncia. Los demás, no.",
  reportLine: "Denunciar el mensaje",
  reportName: "Denunciar el nombre",
  reported: "Gracias. El anfitrión recibió tu denuncia.",
};
