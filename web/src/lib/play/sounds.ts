// The sounds that both falling games make.

import { arpeggio, pitch, type Sound, tone } from "#lib/audio/synth";

const COUNT = tone({ wave: "triangle", gain: 0.24, hertz: pitch(69), seconds: 0.25 });
const GO = tone({ wave: "triangle", gain: 0.24, hertz: pitch(81), seconds: 0.5 });

export function countdownSound(number: number): Sound {
  return number > 0 ? COUNT : GO;
}

export const THREAT: Sound = arpeggio([74, 68], 0.07, {
  wave: "sawtooth",
  gain: 0.21,
  seconds: 0.22,
});
