import type { ComponentChildren, VNode } from "preact";
import { DEFAULT_HANDLING } from "#generated/types/constants";
import { HANDLING_MAX, handling } from "#lib/settings/handling";
import { preferences } from "#lib/settings/preferences";
import { settingsText } from "#lib/text/settings";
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
      <NumberSlider {...settingsText.das} max={HANDLING_MAX.das} {...handling.field("das_ms")} />
      <NumberSlider {...settingsText.arr} max={HANDLING_MAX.arr} {...handling.field("arr_ms")} />
      {children}
      <NumberSlider
        {...settingsText.dasCut}
        max={HANDLING_MAX.dasCut}
        {...handling.field("das_cut_ms")}
      />
      <NumberSlider
        {...settingsText.dropGuard}
        max={HANDLING_MAX.guard}
        {...handling.field("hard_drop_guard_ms")}
      />
      <Toggle {...settingsText.softDropGuard} {...preferences.field("softDropGuard")} />
      <Toggle {...settingsText.dasCancel} {...handling.field("das_cancel")} />
      <p class="muted">{settingsText.appliesLater}</p>
      <Button onClick={restore}>{settingsText.restoreHandling}</Button>
    </>
  );
}
