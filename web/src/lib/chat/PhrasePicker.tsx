import { MessageSquareText } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { STOCK_PHRASES } from "#generated/types/constants";
import { chatText } from "#lib/text/chat";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";

interface PhrasePickerProps {
  readonly problem: string | undefined;
  readonly onPick: (phrase: string) => void;
}

/** Takes the place of the message box while the host allows only stock phrases. */
export function PhrasePicker({ problem, onPick }: PhrasePickerProps): VNode {
  const [isOpen, setOpen] = useState(false);
  function pick(phrase: string): void {
    setOpen(false);
    onPick(phrase);
  }
  return (
    <div class="phrase-opener">
      <Button icon={MessageSquareText} onClick={() => setOpen(true)}>
        {chatText.pickPhrase}
      </Button>
      <Problem text={problem} />
      {isOpen && (
        <Dialog title={chatText.pickPhrase} onClose={() => setOpen(false)}>
          <div class="phrases">
            {STOCK_PHRASES.map((phrase) => (
              <Button key={phrase} onClick={() => pick(phrase)}>
                {chatText.phrases[phrase]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
