// The page's one audio context, and the browser's permission to start it.

import { computed } from "@preact/signals";
import { isSoundOn, preferences } from "#lib/settings/preferences";
import { GAMES, type GameName } from "#lib/site/games";

/** A running audio context costs CPU even in silence, so it is stopped after this long. */
const SLEEP_AFTER_MS = 5_000;
/** A volume that jumps clicks, so it glides with this time constant. */
const GLIDE_SECONDS = 0.015;
/** A compressor adds gain of its own. These leave the worst pile-up short of full scale after it. */
const LIMITER = { threshold: -10, knee: 4, ratio: 20, attack: 0.001 } as const;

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
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  limiter.connect(context.destination);
  return {
    context,
    effects: channel(limiter, "effectsVolume"),
    music: channel(limiter, "musicVolume"),
  };
}

/** A way into `out` that follows one of the player's volumes. */
function channel(out: AudioNode, volume: "effectsVolume" | "musicVolume"): GainNode {
  // Squared, because loudness is heard on a curve.
  const gain = computed(() => (preferences.value[volume] / 100) ** 2);
  const node = new GainNode(out.context, { gain: gain.peek() });
  node.connect(out);
  gain.subscribe((value) =>
    node.gain.setTargetAtTime(value, out.context.currentTime, GLIDE_SECONDS),
  );
  return node;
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
