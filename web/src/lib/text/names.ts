import { LIMITS } from "#generated/types/constants";
import { translated } from "./grammar";

export const namesText = translated("namesText", {
  change: "Change your name",
  changeFrom: (name: string) => `Change your name: ${name}`,
  yourName: "Your name",
  rule: `Up to ${LIMITS.nameLength} characters, in any script.`,

  bot: "[bot]",
  report: "Report",
  tellHost: "Tell the host",
  reportNote: "The host sees who made a report. Other players do not.",
  reportLine: "Report this line",
  reportName: "Report the name",
  reported: "Thank you. The host has your report.",
});
