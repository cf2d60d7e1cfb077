export const DAY_MS = 86_400_000;

/** Days since 1970, in UTC, so that everyone's daily game changes at the same moment. */
export function dayOf(timestamp: number): number {
  return Math.floor(timestamp / DAY_MS);
}

export function today(): number {
  return dayOf(Date.now());
}

/** Such as `2027-03-01`. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
