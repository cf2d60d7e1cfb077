import type { VNode } from "preact";
import { soloText } from "#lib/text/solo";
import { Toggle } from "#lib/ui/fields";
import "./hint.css";

interface HintProps {
  /** The bottom-left corner of each block, in blocks, with y upward. */
  readonly blocks: readonly (readonly [number, number])[] | undefined;
  readonly note?: string;
}

/** Marks a place on a board of ten blocks by twenty. */
export function Hint({ blocks, note }: HintProps): VNode {
  return (
    <div class="over-well hint">
      {blocks && (
        <svg viewBox="0 0 10 20" role="img" aria-label={soloText.computersChoice}>
          {blocks.map(([x, y], index) => (
            <rect key={index} x={x + 0.14} y={19.14 - y} width="0.72" height="0.72" rx="0.16" />
          ))}
        </svg>
      )}
      {note && <p class="caption">{note}</p>}
    </div>
  );
}

export function HintToggle(props: { value: boolean; onChange: (value: boolean) => void }): VNode {
  return <Toggle {...soloText.hints} {...props} />;
}
