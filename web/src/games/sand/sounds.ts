import { arpeggio, noise, type Sound, together, tone } from "#lib/audio/synth";

export const MUSIC_TEMPO = 76;

const BELL = { gain: 0.15, seconds: 0.9 } as const;
const PENTATONIC = [0, 2, 4, 7, 9];

export const SOUNDS = {
  slide: tone({ hertz: 2300, gain: 0.08, seconds: 0.025 }),
  turn: tone({ wave: "triangle", hertz: 620, glideTo: 930, gain: 0.14, seconds: 0.08 }),
  crumble: together(
    noise({ grainy: true, hertz: 6500, glideTo: 3200, gain: 0.6, attack: 0.04, seconds: 1.3 }),
    noise({ grainy: true, hertz: 1800, gain: 0.5, seconds: 0.3 }),
    tone({ hertz: 130, glideTo: 70, gain: 0.12, seconds: 0.14 }),
  ),
  pour: noise({ grainy: true, hertz: 900, glideTo: 2400, gain: 1.3, attack: 0.2, seconds: 1.4 }),
  plunge: together(
    tone({ hertz: 120, glideTo: 40, gain: 0.22, seconds: 0.25 }),
    // A phone's speaker plays none of the thud, so there is a knock above it.
    tone({ hertz: 540, glideTo: 200, gain: 0.17, seconds: 0.16 }),
  ),
  levelUp: together(
    ...[0, 0.13, 0.22].map((delay) =>
      tone({ hertz: 500 + delay * 900, glideTo: 1500, gain: 0.3, seconds: 0.15, delay }),
    ),
  ),
  gameOver: together(
    tone({ wave: "triangle", hertz: 196, glideTo: 38, gain: 0.16, attack: 0.03, seconds: 3 }),
    tone({ wave: "triangle", hertz: 588, glideTo: 114, gain: 0.14, attack: 0.03, seconds: 3 }),
    // Beats that come further and further apart, like a wheel running down.
    ...[0, 0.16, 0.38, 0.68, 1.1, 1.7].flatMap((delay) => {
      const beat = { attack: 0.02, seconds: 0.4 + delay / 2, delay };
      const hertz = 150 - delay * 55;
      return [
        tone({ ...beat, hertz, gain: 0.12 }),
        tone({ ...beat, hertz: hertz * 5, gain: 0.05 }),
      ];
    }),
  ),
} as const satisfies Record<string, Sound>;

/** A rising chime that starts higher with each step of the combo. */
export function chime(combo: number): Sound {
  const note = (step: number): number =>
    67 + 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0);
  const notes = [0, 2, 3, 5].map((step) => note(combo - 1 + step));
  const overtones = notes.map((note) => note + 12);
  return together(
    arpeggio(notes, 0.07, BELL),
    arpeggio(overtones, 0.07, { gain: 0.04, seconds: 0.35 }),
  );
}
