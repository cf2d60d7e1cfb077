import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Piece } from "#generated/types/blocks";
import { randomSeed } from "#lib/random/random";
import { blocksText } from "#lib/text/blocks";
import { labText as text } from "#lib/text/coach";
import { messageOf, sentence } from "#lib/text/format";
import { FormDialog } from "#lib/ui/FormDialog";
import { Choice } from "#lib/ui/fields";
import { editsToDeal, loadRules } from "../coach/rules";
import { PatternField } from "./PatternField";
import type { LabState } from "./state";

const PIECES: readonly Piece[] = ["I", "O", "T", "J", "L", "S", "Z"];

/** Sets the coming pieces and the held one. */
export function QueueDialog({ lab, onClose }: { lab: LabState; onClose: () => void }): VNode {
  const view = lab.solo.presenter.view.value;
  const [hold, setHold] = useState<Piece | "none">(view.hold?.piece ?? "none");
  const [patternBefore] = useState(lab.pattern.value);

  async function deal(): Promise<void> {
    await loadRules();
    const held = hold === "none" ? null : hold;
    // The field still has the last pattern, which someone who changes only the hold does not mean.
    const changesOnlyHold =
      lab.pattern.value === patternBefore && held !== (view.hold?.piece ?? null);
    try {
      if (changesOnlyHold || lab.pattern.value.trim() === "") lab.edit("begin", { hold: held });
      else lab.edit(...editsToDeal(lab.pattern.value, held, randomSeed()));
    } catch (error) {
      throw new Error(sentence(messageOf(error)));
    }
    onClose();
  }

  return (
    <FormDialog title={text.queueTitle} action={text.deal} onSubmit={deal} onClose={onClose}>
      <PatternField lab={lab} />
      <div class="hold-choice">
        <Choice
          label={blocksText.hold}
          captioned
          options={[["none", blocksText.empty], ...PIECES.map((piece) => [piece, piece] as const)]}
          value={hold}
          onChange={setHold}
        />
      </div>
    </FormDialog>
  );
}
