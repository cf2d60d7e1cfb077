import * as v from "valibot";
import { LOOKS } from "#generated/types/constants";
import { stored } from "#lib/storage/stored";

/** What achievements unlock. They change nothing but how things look. */
export const looks = stored("looks", {
  palette: v.fallback(v.picklist(LOOKS.palette), LOOKS.palette[0]),
  skin: v.fallback(v.picklist(LOOKS.skin), LOOKS.skin[0]),
  backdrop: v.fallback(v.picklist(LOOKS.backdrop), LOOKS.backdrop[0]),
});

export type Looks = typeof looks.value;
