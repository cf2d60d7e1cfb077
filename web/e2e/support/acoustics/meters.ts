// Measurements of one channel of samples. Levels are in decibels, where 0 is full scale.

/** The rate for which ITU-R BS.1770 gives its filters. */
export const RATE = 48_000;
const MILLISECOND = RATE / 1_000;
/** Less than the smallest step of 16-bit sound. */
const SILENCE = 1e-5;

/** Each filter is the b0, b1, b2, a1 and a2 of a biquad. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
/** A phone's speaker, taken as a fall of 24 dB an octave below 400 Hz. */
const PHONE = [0.5412, 1.3066].map((q) => {
  const angle = (2 * Math.PI * 400) / RATE;
  const [cos, alpha] = [Math.cos(angle), Math.sin(angle) / (2 * q)];
  return [(1 + cos) / 2, -1 - cos, (1 + cos) / 2, -2 * cos, 1 - alpha].map((n) => n / (1 + alpha));
});
/** The fourth difference, which leaves little of a note, and of a step leaves its height. */
const STEPS = [
  [1, -2, 1, 0, 0],
  [1 / 3, -2 / 3, 1 / 3, 0, 0],
];

function filtered(samples, filters) {
  const output = Float64Array.from(samples);
  for (const [b0, b1, b2, a1, a2] of filters) {
    let first = 0;
    let second = 0;
    for (let index = 0; index < output.length; index++) {
      // The tiny addition keeps a dying filter out of the subnormal numbers, which are slow.
      const input = output[index] + 1e-20;
      output[index] = b0 * input + first;
      first = b1 * input - a1 * output[index] + second;
      second = b2 * input - a2 * output[index];
    }
  }
  return output;
}

function decibels(amplitude) {
  return Math.round(200 * Math.log10(Math.max(amplitude, 1e-6))) / 10;
}

function peakOf(samples, from = 0, to = samples.length) {
  let peak = 0;
  for (let index = Math.max(from, 0); index < Math.min(to, samples.length); index++) {
    peak = Math.max(peak, Math.abs(samples[index]));
  }
  return peak;
}

/** The LUFS of the loudest 200 ms, which is about as long as the ear adds a sound up for. */
function loudest(weighted) {
  const length = 200 * MILLISECOND;
  let sum = 0;
  let most = 0;
  for (let index = 0; index < weighted.length; index++) {
    sum += weighted[index] ** 2 - (index < length ? 0 : weighted[index - length] ** 2);
    most = Math.max(most, sum);
  }
  return lufs(most / length);
}

function lufs(meanSquare) {
  return decibels(Math.sqrt(meanSquare) * 10 ** (-0.691 / 20));
}

function mean(samples, power) {
  let sum = 0;
  for (const sample of samples) sum += sample ** power;
  return sum / Math.max(samples.length, 1);
}

/**
 * The highest step that stands alone. Those of noise or of a square wave are the sound itself, and
 * have others like them within 20 ms.
 */
function highestClick(samples) {
  const steps = filtered(samples, STEPS);
  const peaks = Array.from({ length: samples.length / MILLISECOND }, (_, index) =>
    peakOf(steps, index * MILLISECOND, (index + 1) * MILLISECOND),
  );
  const isAlone = (peak, index) =>
    peak > 4 * Math.max(peakOf(peaks, index - 20, index - 1), peakOf(peaks, index + 2, index + 21));
  return peakOf(peaks.filter(isAlone));
}

export function measure(samples) {
  // A sample that is not a number counts as heard, so that it spoils every figure.
  const isHeard = (sample) => !(Math.abs(sample) <= SILENCE);
  const [first, last] = [samples.findIndex(isHeard), samples.findLastIndex(isHeard) + 1];
  const heard = samples.subarray(first, last);
  // Filtering the silence after a sound would take most of the time.
  const trimmed = samples.subarray(0, last + 50 * MILLISECOND);
  const weighted = filtered(trimmed, K_WEIGHTING);
  const peak = peakOf(trimmed);
  return {
    seconds: heard.length / RATE,
    peak: decibels(peak),
    loudness: loudest(weighted),
    onPhone: loudest(filtered(weighted, PHONE)),
    average: lufs(mean(weighted.subarray(first, last), 2)),
    /** How far it rises in its first quarter of a millisecond, against its peak. */
    start: decibels(peakOf(heard, 0, MILLISECOND / 4) / peak),
    /** The level from which it falls silent. */
    end: decibels(peakOf(heard, heard.length - MILLISECOND / 4)),
    click: decibels(highestClick(trimmed)),
    offset: decibels(Math.abs(mean(heard, 1))),
  };
}
