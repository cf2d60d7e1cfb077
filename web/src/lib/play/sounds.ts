// The sounds that both falling games make.

import { arpeggio, pitch, type Sound, tone } from "#lib/audio/synth";

const COUNT = tone({ wave: "triangle", gain: 0.2, hertz: pitch(69), seconds: 0.18 });
const GO = tone({ wave: "triangle", gain: 0.2, hertz: pitch(81), seconds: 0.5 });

export function countdownSound(number: number): Sound {
  return number > 0 ? COUNT : GO;
}

export const THREAT: Sound = arpeggio([62, 56], 0.07, {
  wave: "sawtooth",
  gain: 0.07,
  seconds: 0.12,
});
