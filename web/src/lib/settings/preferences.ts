import * as v from "valibot";
import { GAMES, type GameName } from "#lib/site/games";
import { flag, stored, whole } from "#lib/storage/stored";

const choice = v.fallback(v.optional(v.boolean()), undefined);

/** What all the games share. */
export const preferences = stored("preferences", {
  soundOn: v.fallback(v.record(v.string(), choice), {}),
  musicVolume: v.fallback(whole(0, 100), 50),
  effectsVolume: v.fallback(whole(0, 100), 80),
  patterns: flag(false),
  calm: flag(false),
  vibration: flag(true),
  /** It is no part of `handling`, which is written into every replay. */
  softDropGuard: flag(false),
});

export function isSoundOn(game: GameName): boolean {
  return preferences.value.soundOn[game] ?? !GAMES[game].startsMuted;
}

export function setSoundOn(game: GameName, on: boolean): void {
  preferences.update(({ soundOn }) => ({ soundOn: { ...soundOn, [game]: on } }));
}
