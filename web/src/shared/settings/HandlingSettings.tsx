import type { ComponentChildren, VNode } from "preact";
import { DEFAULT_HANDLING } from "#generated/types/constants";
import { Button } from "../ui/Button";
import { Slider, Toggle } from "../ui/fields";
import { handling, LIMITS } from "./handling";

const showMillis = (value: number): string => `${value} ms`;

/** How held keys behave in both falling games. `children` are a game's own additions. */
export function HandlingSettings({ children }: { children?: ComponentChildren }): VNode {
  const { das_ms, arr_ms, das_cut_ms, das_cancel, hard_drop_guard_ms } = handling.value;
  return (
    <>
      <Slider
        label="DAS"
        hint="Wait before a held key repeats"
        max={LIMITS.das}
        show={showMillis}
        value={das_ms}
        onChange={(das_ms) => handling.update({ das_ms })}
      />
      <Slider
        label="ARR"
        hint="Time between repeats"
        max={LIMITS.arr}
        show={showMillis}
        value={arr_ms}
        onChange={(arr_ms) => handling.update({ arr_ms })}
      />
      {children}
      <Slider
        label="DAS cut"
        hint="Pause in repeats after a turn or a new piece"
        max={LIMITS.dasCut}
        show={showMillis}
        value={das_cut_ms}
        onChange={(das_cut_ms) => handling.update({ das_cut_ms })}
      />
      <Slider
        label="Drop guard"
        hint="Ignore a drop just after a piece lands by itself"
        max={LIMITS.guard}
        show={showMillis}
        value={hard_drop_guard_ms}
        onChange={(hard_drop_guard_ms) => handling.update({ hard_drop_guard_ms })}
      />
      <Toggle
        label="DAS cancel"
        hint="Start the wait afresh on changing direction"
        value={das_cancel}
        onChange={(das_cancel) => handling.update({ das_cancel })}
      />
      <p class="muted">Changes apply from your next game.</p>
      <Button onClick={() => handling.update(DEFAULT_HANDLING)}>Restore the usual handling</Button>
    </>
  );
}
