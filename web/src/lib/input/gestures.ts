// Taps, drags and flicks of one finger. Distances are in CSS pixels.

const TAP_SLOP = 10;
const TAP_MS = 350;
/** A thumb curves as it sets off downward. Only this much drift means that it is going sideways. */
const SIDEWAYS_DRIFT = 28;
/** A flick covers this far within this time, and goes far more along than across. */
const FLICK = { distance: 48, ms: 90, straightness: 2.5 };

export interface Drag {
  readonly clientX: number;
  /** Movement since the last report. */
  readonly dx: number;
  readonly dy: number;
  /** Whether the finger is now moving mostly up or down. */
  readonly vertical: boolean;
}

export interface GestureListener {
  tap(at: number): void;
  drag(drag: Drag, at: number): void;
  /** A flick that is listened for ends the gesture: the finger does no more until it is lifted. */
  flickDown(at: number): void;
  flickUp?(at: number): void;
  end(at: number): void;
}

interface Sample {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

interface Touch {
  readonly id: number;
  readonly start: Sample;
  recent: Sample[];
  reported: Sample;
  state: "resting" | "dragging" | "flicked";
  hasGoneSideways: boolean;
}

function sampleOf(event: PointerEvent): Sample {
  return { x: event.clientX, y: event.clientY, at: event.timeStamp };
}

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest("button, a") !== null;
}

/** Follows the first finger or pen on `surface` until `signal` aborts, and ignores any other. */
export function listenToGestures(
  surface: HTMLElement,
  listener: GestureListener,
  signal: AbortSignal,
): void {
  let touch: Touch | undefined;

  function begin(event: PointerEvent): void {
    // A primary pointer means that no other is down, even if its end was never reported.
    if (event.pointerType === "mouse" || isOnControl(event) || (touch && !event.isPrimary)) return;
    const start = sampleOf(event);
    touch = {
      id: event.pointerId,
      start,
      recent: [start],
      reported: start,
      state: "resting",
      hasGoneSideways: false,
    };
  }

  function move(event: PointerEvent): void {
    if (touch?.id !== event.pointerId || touch.state === "flicked") return;
    const now = sampleOf(event);
    const previous = touch.recent.at(-1) ?? touch.start;
    touch.recent = [...touch.recent.filter(({ at }) => now.at - at <= FLICK.ms), now];
    const [across, along] = [Math.abs(now.x - touch.start.x), Math.abs(now.y - touch.start.y)];
    if (Math.hypot(across, along) > TAP_SLOP) touch.state = "dragging";
    if (touch.state === "resting") return;
    touch.hasGoneSideways ||= across > SIDEWAYS_DRIFT || across > 1.5 * along;

    const flickStart = touch.recent.find(({ x, y }) => {
      const along = Math.abs(now.y - y);
      return along >= FLICK.distance && along >= FLICK.straightness * Math.abs(now.x - x);
    });
    const flick = flickStart && (now.y > flickStart.y ? listener.flickDown : listener.flickUp);
    if (flick) {
      touch.state = "flicked";
      flick(now.at);
      return;
    }
    const from = touch.recent.at(-3) ?? previous;
    const vertical =
      !touch.hasGoneSideways || Math.abs(now.y - from.y) > 1.5 * Math.abs(now.x - from.x);
    const [dx, dy] = [now.x - touch.reported.x, now.y - touch.reported.y];
    touch.reported = now;
    listener.drag({ clientX: now.x, dx, dy, vertical }, now.at);
  }

  function finish(event: PointerEvent): void {
    if (touch?.id !== event.pointerId) return;
    const isBrief = event.timeStamp - touch.start.at <= TAP_MS;
    if (event.type === "pointerup" && touch.state === "resting" && isBrief) {
      listener.tap(event.timeStamp);
    }
    touch = undefined;
    listener.end(event.timeStamp);
  }

  // Even where nothing scrolls, Chromium takes a flick for a fling, and uses the next tap to
  // stop it. Only a cancelled `touchmove` prevents that. A link or a button keeps its own.
  function preventFling(event: TouchEvent): void {
    if (event.cancelable && !isOnControl(event)) event.preventDefault();
  }

  surface.addEventListener("touchmove", preventFling, { signal, passive: false });
  surface.addEventListener("pointerdown", begin, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerup", finish, { signal });
  surface.addEventListener("pointercancel", finish, { signal });
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
