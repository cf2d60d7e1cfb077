import type { Person } from "#generated/types/protocol";
import { mention } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { formatWhen } from "#lib/text/format";
import { hostText } from "#lib/text/host";

/** What someone is doing, in a few words. */
export function activityOf({ id, here, playing, room, created_at }: Person): string {
  const text = hostText.people;
  if (!here) return text.joined(formatWhen(created_at));
  if (room?.status === "playing") {
    const others = room.players.filter((player) => player.id !== id).map(mention);
    return others.length > 0 ? text.against(titleOf(room.game), others) : titleOf(room.game);
  }
  if (playing) return titleOf(playing);
  return room ? text.waitingIn(titleOf(room.game)) : text.browsing;
}
