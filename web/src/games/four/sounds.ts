import type { Outcome, Side } from "#generated/types/four";
import { PLUCK, SOUNDS as RESULTS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { arpeggio, noise, type Sound, together, tone } from "#lib/audio/synth";

export const soundPlayer = new SoundPlayer("four");

export const SOUNDS = {
  ...RESULTS,
  wrongMove: arpeggio([70, 67], 0.12, { ...PLUCK, gain: 0.24, seconds: 0.3 }),
} as const satisfies Record<string, Sound>;

/** Plays the sound of a finished game. With no `mySide`, either side's win sounds like a win. */
export function playResult(outcome: Outcome | null, mySide?: Side): void {
  if (outcome === "draw") soundPlayer.play(SOUNDS.draw);
  else if (outcome) soundPlayer.play(outcome === (mySide ?? outcome) ? SOUNDS.win : SOUNDS.loss);
}

/** A token that lands after `seconds`, and bounces twice. */
export function landingSound(seconds: number): Sound {
  const impact = (when: number, gain: number): Sound =>
    together(
      tone({ hertz: 480, glideTo: 240, gain, seconds: 0.07, delay: seconds * when }),
      noise({ hertz: 2200, gain, seconds: 0.035, delay: seconds * when }),
    );
  return together(impact(1, 0.35), impact(1.47, 0.13), impact(1.67, 0.05));
}
