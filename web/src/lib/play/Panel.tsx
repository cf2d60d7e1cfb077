import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "#lib/ui/card.css";
import "./panels.css";

const CONTROLS = "button, a, label, input, fieldset, form, dialog";

interface PanelProps {
  readonly label: string;
  readonly class?: string;
  /** What a click anywhere but on a control does. */
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

/** A card over a game's boards. Enter presses its primary button. */
export function Panel({ label, class: name = "", onClick, children }: PanelProps): VNode {
  const card = useRef<HTMLElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  // The panel itself takes the focus, so that a stray Space presses no button.
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  // A click is judged where it begins: selecting text in a field often ends outside it.
  const beganOnControl = useRef(true);
  useLayoutEffect(() => {
    const life = new AbortController();
    const isControl = ({ target }: Event): boolean =>
      target instanceof Element && target.closest(CONTROLS) !== null;
    const begin = (event: Event): void => {
      beganOnControl.current = isControl(event);
    };
    const finish = (event: Event): void => {
      if (!beganOnControl.current && !isControl(event)) onClick?.();
    };
    const confirm = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.target !== card.current) return;
      event.stopPropagation();
      if (!event.repeat) card.current?.querySelector<HTMLElement>(".primary")?.click();
    };
    card.current?.addEventListener("keydown", confirm, life);
    overlay.current?.addEventListener("pointerdown", begin, life);
    overlay.current?.addEventListener("click", finish, { signal: life.signal, capture: true });
    return () => life.abort();
  }, [onClick]);
  return (
    <div class="panel-overlay" ref={overlay}>
      <section class={`card panel ${name}`} ref={card} tabIndex={-1} aria-label={label}>
        {children}
      </section>
    </div>
  );
}
