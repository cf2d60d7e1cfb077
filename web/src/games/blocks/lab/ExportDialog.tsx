import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { labText } from "#lib/text/coach";
import { Dialog } from "#lib/ui/Dialog";
import { replayOf } from "#lib/wasm/engine";
import { GameLink } from "../coach/GameLink";
import { FieldLink } from "../FieldPicker";
import type { BlocksSolo } from "../solo";

export function ExportDialog({ solo, onClose }: { solo: BlocksSolo; onClose: () => void }): VNode {
  const [replay] = useState(() => replayOf(solo.session.board.engine));
  return (
    <Dialog title={labText.export} onClose={onClose}>
      <FieldLink solo={solo} />
      {replay && <GameLink replay={replay} />}
      {replay && <ReviewButton game="blocks" replay={() => replay} query={{ own: "yes" }} />}
    </Dialog>
  );
}
