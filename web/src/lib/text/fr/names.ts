import { LIMITS } from "#generated/types/constants";
import type * as english from "../names";

export const namesText: typeof english.namesText = {
  change: "Changer de nom",
  changeFrom: (name) => `Changer de nom : ${name}`,
  yourName: "Ton nom",
  rule: `Jusqu’à ${LIMITS.nameLength} caractères, dans toute écriture.`,

  bot: "[bot]",
  report: "Signaler",
  tellHost: "Prévenir l’hôte",
  reportNote: "L’hôte voit qui a fait un signalement. Les autres joueurs, non.",
  reportLine: "Signaler ce message",
  reportName: "Signaler le nom",
  reported: "Merci. L’hôte a reçu ton signalement.",
};
