// Which gamepad control does what. Standard pads share their bindings, and any other has its own.

import * as v from "valibot";
import { stored } from "#lib/storage/stored";
import { Bindings, type Codes, changedCodes } from "./bindings";
import { isStandard, type PadState } from "./pad-reader";

const STANDARD: Codes = {
  left: ["button 14", "axis 0 -"],
  right: ["button 15", "axis 0 +"],
  clockwise: ["button 0"],
  soft_drop: ["button 13", "axis 1 +"],
  hard_drop: ["button 12", "button 3"],
  anticlockwise: ["button 1"],
  half_turn: ["button 2"],
  hold: ["button 4", "button 5"],
  undo: ["button 6"],
  pause: ["button 9"],
  restart: ["button 8"],
  target: ["button 7"],
};

const pads = stored("pads", { byModel: v.fallback(v.record(v.string(), changedCodes), {}) });

/** Pads of one model share their bindings. */
export function modelOf(pad: PadState): string {
  return isStandard(pad) ? "standard" : `id ${pad.id}`;
}

export function padBindings(pad: PadState): Bindings {
  const model = modelOf(pad);
  return new Bindings(
    isStandard(pad) ? STANDARD : {},
    () => pads.value.byModel[model] ?? {},
    (changed) => pads.update(({ byModel }) => ({ byModel: { ...byModel, [model]: changed } })),
  );
}
