import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { challengeText } from "#lib/text/challenges";
import { studyText } from "#lib/text/fourStudy";
import { Button } from "#lib/ui/Button";
import { FormDialog } from "#lib/ui/FormDialog";
import { Choice } from "#lib/ui/fields";

const text = challengeText.addBot;
/** Weakest first, as the server numbers them from 1. */
const LEVELS = Object.values(studyText.computer.levels);

/** A button that offers the arcade's own Four in a Row bots. */
export function AddFourBot({ add }: { add: (level: number) => Promise<unknown> }): VNode {
  const [isOpen, setOpen] = useState(false);
  const [level, setLevel] = useState(2);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={Bot} onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && (
        <FormDialog
          title={text.title}
          action={text.add}
          onSubmit={() => add(level).then(close)}
          onClose={close}
        >
          <Choice
            label={text.level}
            options={LEVELS.map(({ name }, place) => [String(place + 1), name])}
            value={String(level)}
            onChange={(chosen) => setLevel(Number(chosen))}
          />
          <p class="muted">{LEVELS[level - 1]?.caption}</p>
        </FormDialog>
      )}
    </>
  );
}
