import type { VNode } from "preact";
import { commonText } from "#lib/text/common";
import { Button } from "./Button";
import { FormDialog } from "./FormDialog";

export interface Question {
  /** Its title, and the words on its button. */
  readonly action: string;
  /** What will follow. */
  readonly note: string;
  readonly onYes: () => Promise<unknown>;
}

/** Asks before something that is hard to undo is done to `subject`. */
export function Confirm({
  action,
  note,
  onYes,
  subject,
  onClose,
}: Question & { subject: string; onClose: () => void }): VNode {
  return (
    <FormDialog
      title={action}
      action={action}
      isDangerous
      onSubmit={() => onYes().then(onClose)}
      onClose={onClose}
      alternative={
        <Button tone="quiet" onClick={onClose}>
          {commonText.cancel}
        </Button>
      }
    >
      <p class="quoted">{subject}</p>
      <p class="muted">{note}</p>
    </FormDialog>
  );
}
