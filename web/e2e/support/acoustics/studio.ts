// Runs in the page: plays through the client's own sound player and mixer, into an offline context.

import { measure, RATE } from "./meters";

export { measure };

/** A compressor starts with its gain down, and takes this long to settle. */
const SETTLE_SECONDS = 0.5;
const FRAME_SECONDS = 1 / 60;

let product: CallableFunction;

/** The mixer is made once for a page, so each take runs the bundle afresh with its own globals. */
export function load(code) {
  product = new Function(
    "{ AudioContext, performance, setTimeout, setInterval, clearTimeout, clearInterval }",
    `${code}; return product;`,
  );
}

export function contents() {
  const { effects, tempos } = product({});
  return { effects: Object.keys(effects), tempos };
}

function seeded(seed) {
  let state = seed * 7_919;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Timers that keep the time of an offline context, by pausing it at the frames when one is due. */
function timersOf(context) {
  const frames = new Map();
  const pause = OfflineAudioContext.prototype.suspend.bind(context);
  const resume = OfflineAudioContext.prototype.resume.bind(context);

  function at(seconds, action) {
    const frame = Math.round(seconds / FRAME_SECONDS);
    if ((frame + 1) * FRAME_SECONDS >= context.length / RATE) return;
    if (!frames.has(frame)) {
      frames.set(frame, []);
      void pause(frame * FRAME_SECONDS).then(() => {
        try {
          for (const due of frames.get(frame)) due();
        } finally {
          void resume();
        }
      });
    }
    frames.get(frame).push(action);
  }

  function start(action, millis, repeats, timer = { isOn: true }) {
    at(context.currentTime + millis / 1_000, () => {
      if (timer.isOn) action();
      if (timer.isOn && repeats) start(action, millis, repeats, timer);
    });
    return timer;
  }

  const stop = (timer) => Object.assign(timer ?? {}, { isOn: false });
  return {
    at,
    performance: { now: () => context.currentTime * 1_000 },
    setTimeout: (action, millis) => start(action, millis, false),
    setInterval: (action, millis) => start(action, millis, true),
    clearTimeout: stop,
    clearInterval: stop,
  };
}

/** A steady low note in place of the music, on which any step in a gain shows. */
const DRONE = {
  barSeconds: 60,
  nextBar: () => (out, at) => {
    const source = new OscillatorNode(out.context, { frequency: 110 });
    source.connect(new GainNode(out.context, { gain: 0.2 })).connect(out);
    source.start(at);
  },
};

/**
 * Each cue is a time in seconds and what happens then: an effect's name, `{ music }` with a tempo
 * or "drone" or "stop", or `{ settings }`. The seed decides the noise and the tune.
 */
export async function render({ seconds, cues, settings = {}, seed = 1 }) {
  const context = new OfflineAudioContext(1, (SETTLE_SECONDS + seconds) * RATE, RATE);
  const timers = timersOf(context);
  // The mixer's own waking and sleeping would upset the timers' pauses.
  context.resume = context.suspend = async () => {};
  Math.random = seeded(seed);
  const { effects, preferences, Composer, SoundPlayer } = product({
    ...timers,
    AudioContext: new Proxy(AudioContext, { construct: () => context }),
  });
  preferences.update(settings);
  const player = new SoundPlayer("sand");
  // Silence, which makes the mixer.
  player.play(() => {});

  let stopMusic: () => void;
  function perform(cue) {
    if (typeof cue === "string") return player.play(effects[cue]);
    if (cue.settings) return preferences.update(cue.settings);
    if (cue.music === "stop") return stopMusic();
    const composer = cue.music === "drone" ? DRONE : new Composer(cue.music, seeded(seed));
    stopMusic = player.playMusic(composer, () => true);
  }
  for (const [time, cue] of cues) timers.at(SETTLE_SECONDS + time, () => perform(cue));
  return (await context.startRendering())
    .getChannelData(0)
    .subarray((SETTLE_SECONDS - FRAME_SECONDS) * RATE);
}
