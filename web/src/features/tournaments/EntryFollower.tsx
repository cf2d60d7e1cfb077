import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { TournamentEntry } from "#generated/types/protocol";
import { status } from "#lib/api/identity";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { isVisible } from "#lib/browser/attention";
import { mention } from "#lib/names/names";
import { isProjectorPath, isRoomPath, tournamentPath } from "#lib/site/paths";
import { termsText } from "#lib/text/tournamentTerms";
import { IconButton, LinkButton } from "#lib/ui/Button";
import { PageNotice } from "#lib/ui/PageNotice";
import { placeToPlay } from "./stage";

const text = termsText.notice;

/** The places to which this tab has been taken. Someone who then leaves one is not dragged back. */
const visited = new Set<string>();

function newsOf({ name, next }: TournamentEntry): string | undefined {
  switch (next.step) {
    case "play":
      return text.gameIsOn(name, mention(next.opponent));
    case "try":
      return text.contestIsOn(name);
    case "paused":
    case "over":
      return text[next.step](name);
    case "await_start":
    case "await_opponent":
    case "await_round":
    case "await_game":
    case "bye":
      return text.waiting(name);
    default:
      return undefined;
  }
}

interface EntryFollowerProps {
  readonly entries: readonly TournamentEntry[];
  /** The player is in the middle of an online match, which leaving would lose. */
  readonly isInMatch: boolean;
}

/** Takes an entrant to their game from any page, and on other pages says what comes next. */
export function EntryFollower({ entries, isInMatch }: EntryFollowerProps): VNode | null {
  const { path, route } = useLocation();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const isAtPlay = entries.some((entry) => placeToPlay(entry) === path);
  const due = entries.find(
    (entry) => !visited.has(placeToPlay(entry) ?? path) && placeToPlay(entry),
  );
  const place = due && placeToPlay(due);
  // A room is watching an organiser's projector. Anyone else who has that page open is only looking.
  const isPresenting =
    isProjectorPath(path) && (status.value?.host === true || due?.organises === true);
  // A hidden tab would take the seat from the one in use.
  const canGo = !isInMatch && !isAtPlay && isVisible.value && !isPresenting;

  useEffect(() => {
    if (isAtPlay) visited.add(path);
    if (!due || !place || !canGo) return;
    visited.add(place);
    // Back leads to where they were before the tournament, and not through each of its games.
    route(place, path === tournamentPath(due.id) || isRoomPath(path));
  }, [place, canGo, isAtPlay]);

  useEffect(() => {
    if (due) new SoundPlayer(due.game).play(SOUNDS.start);
  }, [place]);

  const keyOf = (entry: TournamentEntry): string =>
    `${placeToPlay(entry) ?? entry.id} ${newsOf(entry)}`;
  const isOnItsPage = ({ id }: TournamentEntry): boolean => path.startsWith(tournamentPath(id));
  // Whoever has had the results in front of them need not be told again.
  const seenEnd = entries.find((it) => it.next.step === "over" && isOnItsPage(it));
  useEffect(() => {
    if (seenEnd) setDismissed((earlier) => [...earlier, keyOf(seenEnd)]);
  }, [seenEnd?.id]);
  const shown = entries.filter(
    (it) =>
      newsOf(it) &&
      placeToPlay(it) !== path &&
      (!isOnItsPage(it) || (isPresenting && it === due)) &&
      !dismissed.includes(keyOf(it)),
  );
  const isBusy = isAtPlay || isRoomPath(path) || isProjectorPath(path);
  const entry = shown.find(placeToPlay) ?? (isBusy ? undefined : shown[0]);
  if (!entry) return null;
  return (
    <PageNotice label={text.label} game={entry.game} news={newsOf(entry) ?? ""}>
      <LinkButton tone="primary" href={placeToPlay(entry) ?? tournamentPath(entry.id)}>
        {placeToPlay(entry) ? text.play : text.open}
      </LinkButton>
      <IconButton
        icon={X}
        label={text.dismiss}
        onClick={() => setDismissed([...dismissed, keyOf(entry)])}
      />
    </PageNotice>
  );
}
