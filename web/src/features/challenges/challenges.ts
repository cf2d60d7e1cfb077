// Sending challenges, and what this tab remembers of them.

import { signal } from "@preact/signals";
import type { Challenge, NewChallenge } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { identify } from "#lib/api/identity";
import { mention } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { challengeText } from "#lib/text/challenges";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";

/** The ids of the player's own challenges whose answers this tab has yet to act on. */
export const awaited = signal<readonly string[]>([]);

export function setAwaited(id: string, isAwaited: boolean): void {
  const others = awaited.peek().filter((it) => it !== id);
  awaited.value = isAwaited ? [...others, id] : others;
}

export async function sendChallenge(body: NewChallenge): Promise<Challenge> {
  await identify();
  const wording = { muted: challengeText.dialog.muted, not_found: challengeText.dialog.gone };
  const challenge = await call("POST /challenges", { body, wording });
  setAwaited(challenge.id, challenge.status === "open");
  return challenge;
}

/** Such as "Four in a Row · 3+2 · Rated". */
export function termsOf({ game, clock, first_to, rated }: Challenge): string {
  return facts(
    titleOf(game),
    clock,
    first_to !== null && listingText.firstTo(first_to),
    rated && listingText.rated,
  );
}

/** What its sender is told of a challenge that gave no game, if anything. */
export function describeRefusal({ status, reason, to }: Challenge): string | undefined {
  if (status === "expired") return challengeText.expired(mention(to));
  if (status !== "declined") return undefined;
  return ((reason && challengeText.declinedFor[reason]) ?? challengeText.declined)(mention(to));
}
