// A tap often changes what is under the finger: Decline becomes Abort, or a panel gives way to the
// board. Whatever has just appeared there must not get the second half of a double tap.

import "./double-tap.css";

const DOUBLE_TAP_MS = 500;
const CONTROLS = "button, a, label, .panel-overlay";

interface Tap {
  readonly control: Element;
  readonly text: string | null;
  readonly at: number;
}

/** A control with `data-repeats` changes its words at each tap, and is meant to be tapped fast. */
function isSameControl({ control, text }: Tap, element: Element | null): boolean {
  const found = element?.closest(CONTROLS);
  return found === control && (found.textContent === text || found.hasAttribute("data-repeats"));
}

/** Takes the taps at one spot for a moment. As a popover it lies above any dialog. */
function cover(x: number, y: number, under: Element, millis: number): void {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.popover = "manual";
  shield.style.translate = `${x}px ${y}px`;
  for (const type of ["pointerdown", "mousedown", "click"]) {
    shield.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  // Outside an open modal dialog, nothing can be tapped.
  (under.closest("dialog") ?? document.body).append(shield);
  shield.showPopover();
  shield.animate(null, millis).onfinish = () => shield.remove();
}

export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let watcher: MutationObserver | undefined;

  function watchSpot(tap: Tap, { clientX: x, clientY: y, pointerType }: PointerEvent): void {
    watcher = new MutationObserver(() => {
      const left = tap.at + DOUBLE_TAP_MS - performance.now();
      const under = left > 0 ? document.elementFromPoint(x, y) : null;
      // A finger may go straight from Resume to dragging the piece. A mouse's click would drop it.
      const isBoardTouch = under !== null && pointerType !== "mouse" && !under.closest(CONTROLS);
      if (isBoardTouch || isSameControl(tap, under)) return;
      watcher?.disconnect();
      if (under) cover(x, y, under, left);
    });
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
  }

  function onClick(event: PointerEvent): void {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!control || !event.isTrusted) return;
    const at = performance.now();
    // A second Enter reaches the focused button, whatever it has turned into.
    const isRepeat =
      event.detail === 0 && last?.control === control && at - last.at < DOUBLE_TAP_MS;
    if (last && isRepeat && !isSameControl(last, control)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    watcher?.disconnect();
    last = { control, text: control.textContent, at };
    if (event.detail > 0) watchSpot(last, event);
  }

  addEventListener("click", onClick, { capture: true });
}
