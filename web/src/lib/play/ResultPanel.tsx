import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playText } from "#lib/text/play";
import { Result, type ResultProps } from "#lib/ui/Result";
import { Panel } from "./Panel";

/** Long enough to see how the game ended, and for a last frantic tap to miss the buttons. */
const DELAY_MS = 800;

interface ResultPanelProps extends ResultProps {
  /** For a game whose end was not on the screen. */
  readonly isImmediate?: boolean;
  /** What a click anywhere but on a control does. */
  readonly onClick?: () => void;
}

/** A falling game's result, over its boards. */
export function ResultPanel({ isImmediate, onClick, ...result }: ResultPanelProps): VNode | null {
  const [isDue, setDue] = useState(isImmediate);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isDue) return null;
  return (
    <Panel label={playText.result} onClick={onClick}>
      <Result {...result} />
    </Panel>
  );
}
