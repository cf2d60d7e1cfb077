// Browsers withhold `crypto.randomUUID` from plain HTTP, which is how a LAN reaches the arcade.

export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

/** A string that nothing else will have, such as an idempotency key. */
export function randomId(): string {
  return String(randomSeed());
}
