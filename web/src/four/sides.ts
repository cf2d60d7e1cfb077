import type { Side } from "#generated/types/four";

export const SIDES: readonly Side[] = ["first", "second"];

export const COLOUR_NAMES: Readonly<Record<Side, string>> = { first: "Pink", second: "Yellow" };

export function otherSide(side: Side): Side {
  return side === "first" ? "second" : "first";
}
