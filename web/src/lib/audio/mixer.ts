// The page's one audio context, and the browser's permission to start it.

import { effect } from "@preact/signals";
import { isSoundOn, preferences } from "#lib/settings/preferences";
import { GAMES, type GameName } from "#lib/site/games";

/** A running audio context costs CPU even in silence, so it is stopped after this long. */
const SLEEP_AFTER_MS = 5_000;

interface Mixer {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: GainNode;
}

let mixer: Mixer | undefined;
let sleepTimer: number | undefined;
let isUnlocked = false;

function createMixer(): Mixer {
  const context = new AudioContext({ latencyHint: "interactive" });
  context.addEventListener("statechange", () => {
    // Safari has a state of its own, for a call or a locked screen, which can need another gesture.
    if (context.state !== "suspended") isUnlocked = context.state === "running";
  });
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
  limiter.connect(context.destination);
  const [effects, music] = [new GainNode(context), new GainNode(context)];
  effects.connect(limiter);
  music.connect(limiter);
  effect(() => {
    // Squared, because loudness is heard on a curve.
    effects.gain.value = (preferences.value.effectsVolume / 100) ** 2;
    music.gain.value = (preferences.value.musicVolume / 100) ** 2 * 1.5;
  });
  return { context, effects, music };
}

/** The mixer, awake, once a gesture has allowed it. */
export function wakeMixer(): Mixer | undefined {
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  mixer ??= createMixer();
  const { context } = mixer;
  if (context.state !== "running") void context.resume();
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
  return mixer;
}

/** Whether the game on the screen has its sound on or, on a page of no game, whether any has. */
function isSoundWanted(): boolean {
  const games = Object.keys(GAMES) as GameName[];
  const shown = document.querySelector("main")?.dataset.game;
  return games.some((game) => (shown ?? game) === game && isSoundOn(game));
}

/**
 * Safari starts an audio context only during a gesture, and after that lets it stop and start
 * freely. A sound that no gesture causes, such as an opponent's arrival, needs this done first.
 */
export function unlockAudioAtFirstGesture(): void {
  function unlock(): void {
    if (!isUnlocked && isSoundWanted()) wakeMixer();
  }
  // A drag ends in no click. These bubble, so that a click that turns the sound on counts.
  for (const type of ["click", "touchend", "keydown", "keyup"]) addEventListener(type, unlock);
}
