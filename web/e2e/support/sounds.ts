// Runs in the page: every sound of the arcade, rendered offline.

import * as blocks from "../../src/games/blocks/sounds";
import * as four from "../../src/games/four/sounds";
import * as sand from "../../src/games/sand/sounds";
import { Composer } from "../../src/lib/audio/composer";

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

async function render(sound, seconds) {
  const context = new OfflineAudioContext(1, 44_100 * seconds, 44_100);
  sound(context.destination, 0);
  const samples = (await context.startRendering()).getChannelData(0);
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const eachSecond = Array.from({ length: seconds }, (_, second) =>
    peakOf(samples.subarray(second * 44_100, (second + 1) * 44_100)),
  );
  return { peak: peakOf(samples), quietestSecond: Math.min(...eachSecond) };
}

export async function effects() {
  const clear = { rows: 4, spin: "none", combo: 20, perfect: true, difficult: true };
  const all = {
    blocks: { ...blocks.SOUNDS, clear: blocks.clearSound(clear) },
    sand: { ...sand.SOUNDS, chime: sand.chime(1), topChime: sand.chime(10) },
    four: { ...four.SOUNDS, landing: four.landingSound(0.3) },
  };
  const peaks = {};
  for (const [game, sounds] of Object.entries(all)) {
    for (const [name, sound] of Object.entries(sounds)) {
      peaks[`${game} ${name}`] = (await render(sound, 4)).peak;
    }
  }
  return peaks;
}

export function music(tempo, seconds) {
  const composer = new Composer(tempo, seeded(tempo));
  return render((out) => {
    for (let at = 0; at < seconds; at += composer.barSeconds) composer.nextBar()(out, at);
  }, seconds);
}
