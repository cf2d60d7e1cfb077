import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** A way to open a page's settings, and the dialog to render while they are open. */
export function useSettings(
  dialog: (close: () => void) => VNode,
  onOpen?: () => void,
): readonly [open: () => void, dialog: VNode | false] {
  const [isOpen, setOpen] = useState(false);
  function open(): void {
    onOpen?.();
    setOpen(true);
  }
  return [open, isOpen && dialog(() => setOpen(false))];
}
