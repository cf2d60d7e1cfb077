const DAY_MS = 86_400_000;

/** Days since 1970, in UTC, so that everyone's daily game changes at the same moment. */
export function today(): number {
  return Math.floor(Date.now() / DAY_MS);
}

/** Such as `2027-03-01`. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
