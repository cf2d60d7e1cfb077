import { GraduationCap } from "lucide-preact";
import type { VNode } from "preact";
import { GAMES, type GameName } from "#lib/site/games";
import { type Query, reviewPath } from "#lib/site/paths";
import { playbackText } from "#lib/text/playback";
import { Button, LinkButton } from "#lib/ui/Button";
import { useReview } from "./handOver";

type Replay = Uint8Array<ArrayBuffer>;

interface ReviewButtonProps {
  readonly game: GameName;
  /** Given for a replay that the server does not have. */
  readonly replay?: () => Replay | Promise<Replay>;
  /** The replay's id on the server, or the board of a match to begin with. */
  readonly query?: Query;
}

/** Leads to the coach's review, if the game has one. */
export function ReviewButton({ game, replay, query }: ReviewButtonProps): VNode | null {
  const review = useReview();
  if (!GAMES[game].hasCoach) return null;
  return replay ? (
    <Button icon={GraduationCap} onClick={async () => review(await replay(), query)}>
      {playbackText.review}
    </Button>
  ) : (
    <LinkButton icon={GraduationCap} href={reviewPath(query)}>
      {playbackText.review}
    </LinkButton>
  );
}
