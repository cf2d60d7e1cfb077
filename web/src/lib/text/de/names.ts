import { LIMITS } from "#generated/types/constants";
import type * as english from "../names";

export const namesText: typeof english.namesText = {
  change: "Namen ändern",
  changeFrom: (name) => `Namen ändern: ${name}`,
  yourName: "Dein Name",
  rule: `Bis zu ${LIMITS.nameLength} Zeichen, in jeder Schrift.`,

  bot: "[Bot]",
  report: "Melden",
  tellHost: "Dem Host melden",
  reportNote: "Der Host sieht, wer etwas gemeldet hat. Andere Spieler nicht.",
  reportLine: "Nachricht melden",
  reportName: "Namen melden",
  reported: "Danke. Der Host hat deine Meldung.",
};
