import type { ComponentChildren, VNode } from "preact";
import { DEFAULT_HANDLING } from "#generated/types/constants";
import { Button } from "../ui/Button";
import { Slider, Toggle } from "../ui/fields";
import { handling, MOST } from "./handling";

const showMillis = (value: number): string => `${value} ms`;

/** How held keys behave in both falling games. `children` are a game's own additions. */
export function HandlingSettings({ children }: { children?: ComponentChildren }): VNode {
  return (
    <>
      <Slider
        label="DAS"
        hint="Wait before a held key repeats"
        max={MOST.das}
        show={showMillis}
        {...handling.field("das_ms")}
      />
      <Slider
        label="ARR"
        hint="Time between repeats"
        max={MOST.arr}
        show={showMillis}
        {...handling.field("arr_ms")}
      />
      {children}
      <Slider
        label="DAS cut"
        hint="Pause in repeats after a turn or a new piece"
        max={MOST.dasCut}
        show={showMillis}
        {...handling.field("das_cut_ms")}
      />
      <Slider
        label="Drop guard"
        hint="Ignore a drop just after a piece lands by itself"
        max={MOST.guard}
        show={showMillis}
        {...handling.field("hard_drop_guard_ms")}
      />
      <Toggle
        label="DAS cancel"
        hint="Start the wait afresh on changing direction"
        {...handling.field("das_cancel")}
      />
      <p class="muted">Changes apply from your next game.</p>
      <Button onClick={() => handling.update(DEFAULT_HANDLING)}>Restore the usual handling</Button>
    </>
  );
}
