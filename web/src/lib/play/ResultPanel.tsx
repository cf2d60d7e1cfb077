import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { watchPixelSize } from "#lib/graphics/canvas";
import { playText } from "#lib/text/play";
import { Result, type ResultProps } from "#lib/ui/Result";
import "./result-panel.css";
import { Panel } from "./Panel";

/** Long enough to see how the game ended, and for a last frantic tap to miss the buttons. */
const DELAY_MS = 800;

interface ResultPanelProps extends ResultProps {
  /** For a game whose end was not on the screen. */
  readonly isImmediate?: boolean;
  /** What a click anywhere but on a control does. */
  readonly onClick?: () => void;
}

/** Tells the stylesheet what share of the screen's height the card leaves for the final board. */
function makeRoomForCard(): (() => void) | undefined {
  const card = document.querySelector<HTMLElement>(".result-panel");
  const screen = card?.closest<HTMLElement>(".screen-area");
  if (!card || !screen) return undefined;
  const measure = (): void =>
    screen.style.setProperty("--board-share", String(card.offsetTop / screen.clientHeight));
  const stops = [card, screen].map((element) => watchPixelSize(element, measure));
  return () => {
    for (const stop of stops) stop();
  };
}

/** A falling game's result. The boards move aside for it, and stay in view. */
export function ResultPanel({ isImmediate, onClick, ...result }: ResultPanelProps): VNode | null {
  const [isDue, setDue] = useState(isImmediate);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => (isDue ? makeRoomForCard() : undefined), [isDue]);
  if (!isDue) return null;
  return (
    <Panel label={playText.result} class="result-panel" onClick={onClick}>
      <Result {...result} />
    </Panel>
  );
}
