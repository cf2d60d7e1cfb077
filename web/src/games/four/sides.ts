import type { Side } from "#generated/types/four";

export const SIDES: readonly Side[] = ["first", "second"];

export function otherSide(side: Side): Side {
  return side === "first" ? "second" : "first";
}
