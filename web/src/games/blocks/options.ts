import * as v from "valibot";
import { TOP_START_LEVEL } from "#generated/types/constants";
import { flag, stored, whole } from "#lib/storage/stored";

export const options = stored("blocks", {
  startLevel: v.fallback(whole(1, TOP_START_LEVEL), 1),
  srsPlus: flag(false),
  touchButtons: flag(false),
  hints: flag(false),
});
