import { LIMITS } from "#generated/types/constants";

export const namesText = {
  change: "Change your name",
  changeFrom: (name: string) => `Change your name: ${name}`,
  yourName: "Your name",
  rule: `Up to ${LIMITS.nameLength} characters, in any script.`,
};
