// Two players may have one name, or names that look alike. Once a page has shown both, each is
// followed by a tag from their id, which is the same for everyone: "Sam #k3f9".

import { signal } from "@preact/signals";
import type { Player } from "#generated/types/room";
import { fenced } from "#lib/text/format";
import { areAlike, outlineOf } from "./lookalikes";

/** A no-break space, which no name can hold. */
export const BEFORE_TAG = "\u00a0#";
const TAG_LENGTH = 4;
/** A lobby that is left open all day starts again. */
const MOST_REMEMBERED = 2_000;

interface Seen {
  readonly id: string;
  readonly outline: readonly string[];
  hasTwin: boolean;
}

const seen = new Map<string, Seen>();
/** Rises when a name that is on the page already turns out to need its tag. */
const discoveries = signal(0);

function remember({ id, name }: Player): Seen {
  if (seen.size >= MOST_REMEMBERED) seen.clear();
  const outline = outlineOf(name);
  const twins = [...seen.values()].filter((it) => it.id !== id && areAlike(it.outline, outline));
  // Not while a component is being drawn.
  if (twins.some(({ hasTwin }) => !hasTwin)) queueMicrotask(() => discoveries.value++);
  for (const twin of twins) twin.hasTwin = true;
  const entry = { id, outline, hasTwin: twins.length > 0 };
  seen.set(`${id} ${name}`, entry);
  return entry;
}

/** A player's name as it is shown on its own, by `Name`. */
export function labelOf(player: Player): string {
  void discoveries.value;
  const { hasTwin } = seen.get(`${player.id} ${player.name}`) ?? remember(player);
  return hasTwin ? player.name + BEFORE_TAG + player.id.slice(-TAG_LENGTH) : player.name;
}

/** A player's name, to put in a sentence. */
export function mention(player: Player | null | undefined): string {
  return player ? fenced(labelOf(player)) : "";
}

/** For a match's file, which has no ids: names that look alike are followed by their seats. */
export function labelsBySeat(names: readonly string[]): string[] {
  const outlines = names.map(outlineOf);
  return outlines.map((outline, seat) => {
    const hasTwin = outlines.some((other) => other !== outline && areAlike(other, outline));
    return names[seat] + (hasTwin ? BEFORE_TAG + (seat + 1) : "");
  });
}
