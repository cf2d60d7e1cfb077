// Two players may have one name, or names that look alike. Once a page has shown both, each is
// followed by a tag from their id, which is the same for everyone: "Sam #k3f9". A bot's name is
// always followed by its label.

import { signal } from "@preact/signals";
import { LIMITS } from "#generated/types/constants";
import type { Player } from "#generated/types/room";
import { isolateName } from "#lib/text/format";
import { namesText } from "#lib/text/names";
import { areAlike, skeletonOf } from "./lookalikes";

/** A no-break space, which no name can hold. */
export const BEFORE_TAGS = "\u00a0";
const BEFORE_TAG = `${BEFORE_TAGS}#`;
const TAG_LENGTH = 4;
/** Past this many, all are forgotten, so that a lobby left open all day does not grow. */
const MAX_REMEMBERED = 2_000;

interface SeenName {
  readonly id: string;
  readonly skeleton: readonly string[];
  hasLookalike: boolean;
}

const seen = new Map<string, SeenName>();
/** Rises when a name that is on the page already turns out to need its tag. */
const revision = signal(0);

function remember({ id, name }: Player): SeenName {
  if (seen.size >= MAX_REMEMBERED) seen.clear();
  const skeleton = skeletonOf(name);
  const lookalikes = [...seen.values()].filter(
    (it) => it.id !== id && areAlike(it.skeleton, skeleton),
  );
  // Later, because a signal must not change while a component is being drawn.
  if (lookalikes.some(({ hasLookalike }) => !hasLookalike)) queueMicrotask(() => revision.value++);
  for (const lookalike of lookalikes) lookalike.hasLookalike = true;
  const entry = { id, skeleton, hasLookalike: lookalikes.length > 0 };
  seen.set(`${id} ${name}`, entry);
  return entry;
}

/** A player's name as it is shown on its own, by `Name`. */
export function labelOf(player: Player): string {
  void revision.value;
  const { hasLookalike } = seen.get(`${player.id} ${player.name}`) ?? remember(player);
  const tag = hasLookalike ? BEFORE_TAG + player.id.slice(-TAG_LENGTH) : "";
  return player.name + tag + (isBot(player) ? BEFORE_TAGS + namesText.bot : "");
}

/** It goes by the id, which is all that some lists have of a player. */
export function isBot({ id }: Player): boolean {
  return id.startsWith(LIMITS.botIdPrefix);
}

/** A player's name, to put in a sentence. */
export function mention(player: Player | null | undefined): string {
  return player ? isolateName(labelOf(player)) : "";
}

/** For a match's file, which has no ids: names that look alike are followed by their seats. */
export function labelsBySeat(names: readonly string[]): string[] {
  const skeletons = names.map(skeletonOf);
  return skeletons.map((skeleton, seat) => {
    const hasLookalike = skeletons.some((other) => other !== skeleton && areAlike(other, skeleton));
    return names[seat] + (hasLookalike ? BEFORE_TAG + (seat + 1) : "");
  });
}
