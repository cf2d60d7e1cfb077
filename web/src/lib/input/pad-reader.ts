// One gamepad's buttons and axes, read as controls that are either down or up.

import { controlsText } from "#lib/text/controls";
import type { Action } from "./bindings";

/** These cannot be undone, so a direction that is only touched in passing does not trigger them. */
const IRREVERSIBLE: readonly (Action | undefined)[] = ["hard_drop", "hold", "restart"];

/** An axis must come well back before it is let go, or a stick at the edge would chatter. */
const STICK = { press: 0.55, release: 0.4 };
/** How long a direction must be held alone to be more than the start of a diagonal. */
const SETTLE_MS = 40;

/** A d-pad that reports as one axis goes clockwise from -1 to 1 in eight steps, and rests above 1. */
const HAT_STEPS = "up,up right,right,down right,down,down left,left,up left".split(",");
const HAT_REST = 1.1;

export type PadState = Pick<Gamepad, "id" | "mapping" | "axes"> & {
  readonly buttons: readonly Pick<GamepadButton, "pressed">[];
};

/** Whether the browser knows where the pad's controls are. If not, their numbers mean nothing. */
export function isStandard(pad: PadState): boolean {
  return pad.mapping !== "";
}

/** What to call a control, which is stored as `button 3`, `axis 0 -` or `hat 9 up`. */
export function controlName(control: string, pad: PadState): string {
  const [kind, number = "", direction = ""] = control.split(" ");
  if (kind === "hat") return controlsText.hatDirections[direction] ?? control;
  const [standard, plain] =
    kind === "button"
      ? [controlsText.padButtons[Number(number)], controlsText.padButton(number)]
      : [controlsText.padDirections[control], controlsText.padAxis(number, direction)];
  return (isStandard(pad) && standard) || plain;
}

/** The d-pad or stick of which a control is one direction, if any. */
function stickOf(control: string, pad: PadState): string | undefined {
  const [kind, text] = control.split(" ");
  const number = Number(text);
  if (kind === "hat") return `hat ${number}`;
  if (kind === "axis") return `stick ${Math.floor(number / 2)}`;
  return isStandard(pad) && number >= 12 && number <= 15 ? "d-pad" : undefined;
}

export class PadReader {
  private down = new Set<string>();
  private readonly hats = new Set<number>();
  /** Directions that have been alone since they went down, and when that was. */
  private readonly aloneSince = new Map<string, number>();
  private readonly settled = new Set<string>();

  /** The controls that are down. */
  readControls(pad: PadState): ReadonlySet<string> {
    this.down = this.controlsDown(pad);
    return this.down;
  }

  /** The actions that are held, less any that the thumb only passes in a diagonal. */
  readActions(
    pad: PadState,
    now: number,
    actionOf: (control: string) => Action | undefined,
  ): Action[] {
    const [before, down] = [this.down, this.readControls(pad)];
    const touched = [...new Set([...before, ...down])].filter(actionOf);
    const counts = (control: string): boolean => {
      const stick = stickOf(control, pad);
      if (!stick || !IRREVERSIBLE.includes(actionOf(control))) return down.has(control);
      if (touched.some((other) => other !== control && stickOf(other, pad) === stick)) {
        this.aloneSince.delete(control);
      } else if (!before.has(control)) {
        this.aloneSince.set(control, now);
      }
      return this.hasSettled(control, now);
    };
    return touched.filter(counts).flatMap((control) => actionOf(control) ?? []);
  }

  /** A tap that is over before it has settled counts for one reading, as it ends. */
  private hasSettled(control: string, now: number): boolean {
    const [since, isDown] = [this.aloneSince.get(control), this.down.has(control)];
    const settlesNow = since !== undefined && (!isDown || now - since >= SETTLE_MS);
    if (settlesNow) this.aloneSince.delete(control);
    if (!isDown) this.settled.delete(control);
    else if (settlesNow) this.settled.add(control);
    return settlesNow || this.settled.has(control);
  }

  private controlsDown({ buttons, axes }: PadState): Set<string> {
    const down = new Set(buttons.flatMap(({ pressed }, at) => (pressed ? [`button ${at}`] : [])));
    axes.forEach((value, number) => {
      if (value > HAT_REST) this.hats.add(number);
      if (this.hats.has(number)) {
        const directions = HAT_STEPS[Math.round((value + 1) * 3.5)]?.split(" ") ?? [];
        for (const direction of directions) down.add(`hat ${number} ${direction}`);
      } else {
        const control = `axis ${number} ${value < 0 ? "-" : "+"}`;
        const threshold = this.down.has(control) ? STICK.release : STICK.press;
        if (Math.abs(value) > threshold) down.add(control);
      }
    });
    return down;
  }
}
