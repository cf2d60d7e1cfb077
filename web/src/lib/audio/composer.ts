// Lo-fi music, written a bar at a time. Every eight bars it takes new chords, a new tune and a new
// set of instruments, and now and then a new key, so that it does not come round again.

import { noise, pitch, type Sound, together, tone } from "./synth";

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
/** The degrees of the scale that sit well on any of its chords. */
const PENTATONIC = [0, 1, 2, 4, 5, 7, 8, 9];
/** Chord roots, as degrees of the scale. */
const PROGRESSIONS = [
  [3, 2, 1, 0],
  [1, 4, 0, 5],
  [0, 5, 3, 4],
  [5, 3, 0, 4],
  [3, 4, 2, 5],
  [0, 2, 3, 3],
  [1, 2, 3, 2],
  [5, 1, 3, 0],
];
/** Rhythms, as the eighth notes of a bar on which they sound. */
const KICKS = [
  [0, 5],
  [0, 3, 5],
  [0, 4],
  [0, 3, 4, 7],
];
const CHORD_RHYTHMS = [[0], [0, 3], [0, 5], [0, 3, 6]];
const BARS_PER_SECTION = 8;
const SWING = 0.16;

interface Section {
  readonly chords: readonly number[];
  readonly chordRhythm: readonly number[];
  /** Empty in a section with no drums. */
  readonly kicks: readonly number[];
  /** Two bars of eighths: a place in `PENTATONIC`, or a rest. */
  readonly tune: readonly (number | undefined)[];
}

export class Composer {
  readonly barSeconds: number;
  private bar = 0;
  private key: number;
  private section: Section;

  constructor(
    beatsPerMinute: number,
    private readonly random: () => number = Math.random,
  ) {
    this.barSeconds = 240 / beatsPerMinute;
    this.key = Math.floor(random() * 12);
    this.section = this.newSection();
  }

  nextBar(): Sound {
    const place = this.bar++ % BARS_PER_SECTION;
    if (place === 0 && this.bar > 1) {
      if (this.random() < 0.3) this.key = (this.key + this.pick([5, 7])) % 12;
      this.section = this.newSection();
    }
    const root = this.section.chords[place % 4] ?? 0;
    return together(...this.harmony(root), ...this.drums(place), ...this.melody(place));
  }

  private newSection(): Section {
    const density = this.pick([0, 0.25, 0.35, 0.5]);
    let height = Math.floor(this.random() * PENTATONIC.length);
    const tune = Array.from({ length: 16 }, () => {
      height = Math.min(PENTATONIC.length - 1, Math.abs(height + this.pick([-2, -1, -1, 1, 1, 2])));
      return this.random() < density ? height : undefined;
    });
    const hasDrums = density === 0 || this.random() < 0.8;
    return {
      chords: this.pick(PROGRESSIONS),
      chordRhythm: this.pick(CHORD_RHYTHMS),
      kicks: hasDrums ? this.pick(KICKS) : [],
      tune,
    };
  }

  private harmony(root: number): Sound[] {
    // Each note is folded into one octave, so that chords change by small steps.
    const chord = [2, 4, 6, this.pick([0, 8])].map(
      (step) => 55 + ((this.note(root + step) + 5) % 12),
    );
    const keys = this.section.chordRhythm.flatMap((eighth) =>
      chord.map((note, finger) =>
        tone({
          wave: "triangle",
          hertz: pitch(note + (this.random() - 0.5) * 0.1),
          gain: eighth === 0 ? 0.06 : 0.035,
          attack: 0.02,
          seconds: this.barSeconds * (eighth === 0 ? 1.4 : 0.7),
          delay: this.time(eighth) + finger * 0.018,
        }),
      ),
    );
    const bass = [0, this.pick([3, 5, 6])].map((eighth) =>
      tone({
        hertz: pitch(36 + (this.note(root + (eighth === 6 ? 4 : 0)) % 12)),
        gain: 0.11,
        attack: 0.02,
        seconds: this.barSeconds * 0.6,
        delay: this.time(eighth),
      }),
    );
    return [...keys, ...bass];
  }

  private drums(place: number): Sound[] {
    if (this.section.kicks.length === 0) return [];
    const isLastBar = place === BARS_PER_SECTION - 1;
    const kick = (eighth: number): Sound =>
      tone({ hertz: 110, glideTo: 42, gain: 0.19, seconds: 0.22, delay: this.time(eighth) });
    const snare = (eighth: number): Sound =>
      noise({ hertz: 1700, gain: 0.16, seconds: 0.17, delay: this.time(eighth) });
    const hat = (eighth: number): Sound =>
      noise({
        hertz: 8000,
        gain: eighth % 2 ? 0.03 : 0.05,
        seconds: 0.05,
        delay: this.time(eighth),
      });
    return [
      ...(isLastBar ? [0] : this.section.kicks).map(kick),
      ...(isLastBar ? [2, 6, 7] : [2, 6]).map(snare),
      ...[0, 1, 2, 3, 4, 5, 6, 7].filter(() => this.random() < 0.9).map(hat),
    ];
  }

  private melody(place: number): Sound[] {
    const half = this.section.tune.slice((place % 2) * 8, (place % 2) * 8 + 8);
    return half.flatMap((height, eighth) => {
      if (height === undefined) return [];
      // The second time round, the tune wanders a little.
      const wander = place >= 4 && this.random() < 0.3 ? this.pick([-1, 1]) : 0;
      const degree = PENTATONIC[height + wander] ?? 0;
      const hertz = pitch((this.key > 5 ? 60 : 72) + this.note(degree));
      const delay = this.time(eighth);
      const echo = delay + (this.barSeconds * 3) / 16;
      return [
        tone({ hertz, gain: 0.07, attack: 0.008, seconds: 1.3, delay }),
        tone({ hertz, gain: 0.018, attack: 0.03, seconds: 1, delay: echo }),
      ];
    });
  }

  /** Semitones above C of a degree of the present key. */
  private note(degree: number): number {
    return this.key + 12 * Math.floor(degree / 7) + (MAJOR[degree % 7] ?? 0);
  }

  private time(eighth: number): number {
    return ((eighth + (eighth % 2) * SWING) * this.barSeconds) / 8;
  }

  private pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.random() * items.length)] as T;
  }
}
