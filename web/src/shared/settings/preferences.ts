import * as v from "valibot";
import { flag, stored, whole } from "./stored";

export type GameName = "blocks" | "sand" | "four";

const soundOn = v.object({ blocks: flag(false), sand: flag(true), four: flag(true) });

/** What all the games share. */
export const preferences = stored("preferences", {
  soundOn: v.fallback(soundOn, v.parse(soundOn, {})),
  musicVolume: v.fallback(whole(0, 100), 50),
  effectsVolume: v.fallback(whole(0, 100), 80),
  patterns: flag(false),
  calm: flag(false),
  vibration: flag(true),
});

export function setSoundOn(game: GameName, on: boolean): void {
  preferences.update({ soundOn: { ...preferences.value.soundOn, [game]: on } });
}
