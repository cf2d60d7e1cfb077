import { useEffect } from "preact/hooks";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import type { GameName } from "#lib/site/games";

/** Once the server has the game with this id, announces what it has earned. If that fails, it is counted later. */
export function useNewGoals(game: GameName, id: string | undefined): void {
  useEffect(() => {
    if (id === undefined) return;
    import("./announce")
      .then(({ countGames }) => countGames(() => new SoundPlayer(game).play(SOUNDS.unlock)))
      .catch(() => {});
  }, [id]);
}
