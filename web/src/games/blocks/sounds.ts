import type { Clear, Event } from "#generated/types/blocks";
import { arpeggio, noise, type Sound, together, tone } from "#lib/audio/synth";
import { countdownSound, THREAT } from "#lib/play/sounds";

export const MUSIC_TEMPO = 112;

const PLUCK = { wave: "triangle", gain: 0.2, seconds: 0.35 } as const;

export const SOUNDS = {
  shift: tone({ wave: "square", hertz: 880, gain: 0.075, seconds: 0.035 }),
  softDrop: tone({ hertz: 440, gain: 0.1, seconds: 0.035 }),
  turn: tone({ wave: "triangle", hertz: 520, glideTo: 780, gain: 0.16, seconds: 0.07 }),
  spin: arpeggio([79, 86], 0.04, { ...PLUCK, seconds: 0.15 }),
  hold: noise({ hertz: 700, glideTo: 3000, gain: 0.3, attack: 0.04, seconds: 0.16 }),
  lock: tone({ wave: "triangle", hertz: 440, glideTo: 260, gain: 0.2, seconds: 0.07 }),
  hardDrop: together(
    tone({ hertz: 160, glideTo: 45, gain: 0.24, seconds: 0.2 }),
    // A phone's speaker plays none of the thud, so there is a knock above it.
    tone({ wave: "triangle", hertz: 620, glideTo: 240, gain: 0.2, seconds: 0.12 }),
    noise({ hertz: 1400, glideTo: 300, gain: 0.3, seconds: 0.1 }),
  ),
  raise: together(
    tone({ wave: "square", hertz: 70, glideTo: 120, gain: 0.16, seconds: 0.25 }),
    noise({ hertz: 700, gain: 0.8, seconds: 0.25 }),
  ),
  levelUp: arpeggio([67, 72, 76, 79, 84], 0.07, PLUCK),
  warning: arpeggio([69, 68, 69, 68], 0.13, { wave: "sawtooth", gain: 0.22, seconds: 0.24 }),
  finish: arpeggio([72, 76, 79, 84, 79, 84, 88], 0.09, { ...PLUCK, seconds: 0.7 }),
  gameOver: arpeggio([76, 72, 69, 64, 57], 0.14, { ...PLUCK, seconds: 0.8 }),
} as const satisfies Record<string, Sound>;

/** More rows add notes, a combo raises them, and a rare clear adds weight. */
export function clearSound(clear: Clear): Sound {
  const root = 67 + Math.min(clear.combo, 12);
  const count = clear.perfect ? 7 : clear.rows + 1;
  const notes = [0, 7, 12, 16, 19, 24, 28].slice(0, count).map((step) => root + step);
  const isRare = clear.difficult || clear.perfect;
  const chime = arpeggio(notes, 0.045, {
    ...PLUCK,
    gain: isRare ? 0.26 : 0.22,
    seconds: clear.perfect ? 0.7 : 0.5,
  });
  const sweep = noise({ hertz: 1500, glideTo: 7000, gain: 0.14, attack: 0.05, seconds: 0.4 });
  const boom = tone({ hertz: 110, glideTo: 50, gain: 0.26, seconds: 0.6 });
  return together(chime, sweep, ...(isRare ? [boom] : []));
}

export function soundOf(event: Event): Sound | undefined {
  switch (event.type) {
    case "counted":
      return countdownSound(event.number);
    case "threatened":
      return THREAT;
    case "raised":
      return SOUNDS.raise;
    case "shifted":
      return SOUNDS.shift;
    case "soft_dropped":
      return SOUNDS.softDrop;
    case "turned":
      return event.spin === "none" ? SOUNDS.turn : SOUNDS.spin;
    case "hard_dropped":
      return SOUNDS.hardDrop;
    case "held":
    case "undone":
      return SOUNDS.hold;
    case "locked":
      return SOUNDS.lock;
    case "scored":
      return clearSound(event.clear);
    case "levelled_up":
      return SOUNDS.levelUp;
    case "ended":
      return ["finished", "time_up"].includes(event.ending) ? SOUNDS.finish : SOUNDS.gameOver;
    case "attacked":
    case "faulted":
    case "removed":
      return undefined;
  }
}
