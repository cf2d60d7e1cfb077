import * as v from "valibot";
import { DEFAULT_HANDLING as DEFAULTS } from "#generated/types/constants";
import { flag, stored, whole } from "#lib/storage/stored";

/** Where the sliders end. The rules accept larger values. */
export const HANDLING_MAX = { das: 400, arr: 100, softDrop: 40, dasCut: 200, guard: 300 } as const;

export const handling = stored("handling", {
  das_ms: v.fallback(whole(0, HANDLING_MAX.das), DEFAULTS.das_ms),
  arr_ms: v.fallback(whole(0, HANDLING_MAX.arr), DEFAULTS.arr_ms),
  soft_drop_factor: v.fallback(
    v.nullable(whole(1, HANDLING_MAX.softDrop)),
    DEFAULTS.soft_drop_factor,
  ),
  das_cancel: flag(DEFAULTS.das_cancel),
  das_cut_ms: v.fallback(whole(0, HANDLING_MAX.dasCut), DEFAULTS.das_cut_ms),
  initial_actions: flag(DEFAULTS.initial_actions),
  hard_drop_guard_ms: v.fallback(whole(0, HANDLING_MAX.guard), DEFAULTS.hard_drop_guard_ms),
});
