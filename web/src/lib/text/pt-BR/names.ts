import { LIMITS } from "#generated/types/constants";
import type * as english from "../names";

export const namesText: typeof english.namesText = {
  change: "Mudar seu nome",
  changeFrom: (name) => `Mudar seu nome: ${name}`,
  yourName: "Seu nome",
  rule: `Até ${LIMITS.nameLength} caracteres, em qualquer alfabeto.`,

  bot: "[bot]",
  report: "Denunciar",
  tellHost: "Avisar o anfitrião",
  reportNote: "O anfitrião vê quem denunciou. Os outros jogadores, não.",
  reportLine: "Denunciar mensagem",
  reportName: "Denunciar o nome",
  reported: "Valeu! O anfitrião recebeu sua denúncia.",
};
