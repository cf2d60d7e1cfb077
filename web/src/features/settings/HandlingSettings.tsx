import type { ComponentChildren, VNode } from "preact";
import { DEFAULT_HANDLING } from "#generated/types/constants";
import { handling, MOST } from "#lib/settings/handling";
import { preferences } from "#lib/settings/preferences";
import { Button } from "#lib/ui/Button";
import { Toggle } from "#lib/ui/fields";
import { NumberSlider } from "#lib/ui/NumberSlider";

function restore(): void {
  handling.update(DEFAULT_HANDLING);
  preferences.update({ softDropGuard: false });
}

/** How held keys behave in both falling games. `children` are a game's own additions. */
export function HandlingSettings({ children }: { children?: ComponentChildren }): VNode {
  return (
    <>
      <NumberSlider
        label="DAS"
        hint="Wait before a held key repeats"
        max={MOST.das}
        unit="ms"
        {...handling.field("das_ms")}
      />
      <NumberSlider
        label="ARR"
        hint="Time between repeats"
        max={MOST.arr}
        unit="ms"
        {...handling.field("arr_ms")}
      />
      {children}
      <NumberSlider
        label="DAS cut"
        hint="Pause in repeats after a turn or a new piece"
        max={MOST.dasCut}
        unit="ms"
        {...handling.field("das_cut_ms")}
      />
      <NumberSlider
        label="Drop guard"
        hint="Ignore a drop just after a piece lands by itself"
        max={MOST.guard}
        unit="ms"
        {...handling.field("hard_drop_guard_ms")}
      />
      <Toggle
        label="Soft drop guard"
        hint="Each new piece needs a new press of soft drop"
        {...preferences.field("softDropGuard")}
      />
      <Toggle
        label="DAS cancel"
        hint="Start the wait afresh on changing direction"
        {...handling.field("das_cancel")}
      />
      <p class="muted">Changes apply from your next game.</p>
      <Button onClick={restore}>Restore the usual handling</Button>
    </>
  );
}
