// The two instruments from which every sound is made.

/** Schedules a sound into `out`, to begin at `at` on its context's clock. */
export type Sound = (out: AudioNode, at: number) => void;

/** A note that is cut off clicks, however far it has died away, so it fades for this long. */
const RELEASE_SECONDS = 0.01;

interface Envelope {
  readonly gain: number;
  readonly seconds: number;
  readonly attack?: number;
  readonly delay?: number;
}

interface Tone extends Envelope {
  readonly hertz: number;
  readonly glideTo?: number;
  readonly wave?: OscillatorType;
}

interface Noise extends Envelope {
  /** The middle of the band of noise. */
  readonly hertz: number;
  readonly glideTo?: number;
  /** Sparse clicks, like grains striking, in place of a smooth hiss. */
  readonly grainy?: boolean;
}

/** The pitch of a MIDI note. */
export function pitch(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

export function together(...sounds: readonly Sound[]): Sound {
  return (out, at) => {
    for (const sound of sounds) sound(out, at);
  };
}

export function tone(shape: Tone): Sound {
  return (out, at) => {
    // If the pitch is only scheduled, Chromium begins the note at 440 Hz and then jumps.
    const source = new OscillatorNode(out.context, {
      type: shape.wave ?? "sine",
      frequency: shape.hertz,
    });
    sweep(source.frequency, shape, at);
    playWithEnvelope(source, source, shape, out, at);
  };
}

export function noise(shape: Noise): Sound {
  return (out, at) => {
    const buffer = noiseBuffer(shape.grainy ?? false);
    const source = new AudioBufferSourceNode(out.context, { buffer, loop: true });
    const band = new BiquadFilterNode(out.context, {
      type: "bandpass",
      frequency: shape.hertz,
      Q: 0.8,
    });
    sweep(band.frequency, shape, at);
    playWithEnvelope(source, source.connect(band), shape, out, at);
  };
}

/** Notes one after another, each `gap` seconds after the last. */
export function arpeggio(notes: readonly number[], gap: number, shape: Omit<Tone, "hertz">): Sound {
  const { delay = 0 } = shape;
  return together(
    ...notes.map((note, index) =>
      tone({ ...shape, hertz: pitch(note), delay: delay + index * gap }),
    ),
  );
}

function sweep(frequency: AudioParam, shape: Tone | Noise, at: number): void {
  const start = at + (shape.delay ?? 0);
  frequency.setValueAtTime(shape.hertz, start);
  if (shape.glideTo) frequency.exponentialRampToValueAtTime(shape.glideTo, start + shape.seconds);
}

function playWithEnvelope(
  source: AudioScheduledSourceNode,
  signal: AudioNode,
  { gain, seconds, attack = 0.003, delay = 0 }: Envelope,
  out: AudioNode,
  at: number,
): void {
  const start = at + delay;
  const end = start + seconds + RELEASE_SECONDS;
  const level = new GainNode(out.context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(gain, start + attack);
  level.gain.exponentialRampToValueAtTime(gain / 200, start + seconds);
  level.gain.linearRampToValueAtTime(0, end);
  signal.connect(level).connect(out);
  source.onended = () => level.disconnect();
  source.start(start);
  source.stop(end);
}

const noiseBuffers = new Map<boolean, AudioBuffer>();

function noiseBuffer(grainy: boolean): AudioBuffer {
  let buffer = noiseBuffers.get(grainy);
  if (!buffer) {
    buffer = new AudioBuffer({ length: 44_100, sampleRate: 44_100 });
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) {
      const loudness = grainy && Math.random() > 0.03 ? 0.12 : 1;
      samples[index] = (Math.random() * 2 - 1) * loudness;
    }
    noiseBuffers.set(grainy, buffer);
  }
  return buffer;
}
