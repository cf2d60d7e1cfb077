import { useNow } from "#lib/ui/useNow";

const REFRESH_MS = 3_000;

/** A number that rises whenever the class list is to be read again, since others are picking too. */
export function useListRefresh(): number {
  return Math.floor(useNow(REFRESH_MS) / REFRESH_MS);
}
