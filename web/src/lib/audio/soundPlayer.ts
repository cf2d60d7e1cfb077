import { effect } from "@preact/signals";
import { isSoundOn, preferences } from "#lib/settings/preferences";
import type { GameName } from "#lib/site/games";
import type { Composer } from "./composer";
import { wakeMixer } from "./mixer";
import type { Sound } from "./synth";

const SCHEDULE_AHEAD_SECONDS = 0.6;

/** Plays one game's sounds, while its sound is on. */
export class SoundPlayer {
  private readonly lastPlayed = new WeakMap<Sound, number>();

  constructor(private readonly game: GameName) {}

  /** A sound that was played within the last `gapMs` is left out. */
  play(sound: Sound, gapMs = 25): void {
    const now = performance.now();
    if (!this.isOn || now - (this.lastPlayed.get(sound) ?? -Infinity) < gapMs) return;
    this.lastPlayed.set(sound, now);
    const mixer = wakeMixer();
    if (mixer) sound(mixer.effects, mixer.context.currentTime);
  }

  /** Plays music whenever the signals read by `wanted` make it true. Returns a function to stop. */
  playMusic(composer: Composer, wanted: () => boolean): () => void {
    let stop: (() => void) | undefined;
    const dispose = effect(() => {
      if (wanted() && this.isOn && preferences.value.musicVolume > 0) {
        stop ??= startMusic(composer);
      } else {
        stop?.();
        stop = undefined;
      }
    });
    return () => {
      dispose();
      stop?.();
    };
  }

  private get isOn(): boolean {
    return isSoundOn(this.game);
  }
}

function startMusic(composer: Composer): () => void {
  let fader: GainNode | undefined;
  let nextBarAt = 0;

  function schedule(): void {
    const mixer = wakeMixer();
    if (!mixer) return;
    if (!fader) {
      fader = new GainNode(mixer.context);
      fader.connect(mixer.music);
    }
    const now = mixer.context.currentTime;
    if (nextBarAt > now + SCHEDULE_AHEAD_SECONDS) return;
    nextBarAt = Math.max(nextBarAt, now + 0.05);
    composer.nextBar()(fader, nextBarAt);
    nextBarAt += composer.barSeconds;
  }

  schedule();
  const timer = setInterval(schedule, 200);
  return () => {
    clearInterval(timer);
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, 0.06);
    setTimeout(() => fader?.disconnect(), 500);
  };
}
