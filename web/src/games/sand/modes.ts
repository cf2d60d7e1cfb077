import type { Mode as AnyMode } from "#generated/types/sand";

/** The modes that are played alone. */
export type Mode = Exclude<AnyMode, "versus">;

export const VARIANT_OF: Readonly<Partial<Record<Mode, Mode>>> = {
  endless_practice: "endless",
  endless_medium: "endless",
  endless_hard: "endless",
};

/** Only the modes with no leaderboard do. */
export function hasHints(mode: Mode): boolean {
  return mode === "zen" || mode === "endless_practice";
}
