import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { commonText } from "#lib/text/common";
import { Button } from "./Button";
import "./fields.css";

/** Text to pass on, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copiedText, setCopiedText] = useState<string>();
  const copied = copiedText === text;

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // On plain http there is no clipboard API. If this fails too, the text stays selected.
      if (!document.execCommand("copy")) return;
    }
    setCopiedText(text);
  }

  return (
    <div class="input-row">
      <input
        ref={field}
        class="text-input"
        aria-label={label}
        value={text}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied ? Check : Copy} onClick={copy} aria-live="polite">
        {copied ? commonText.copied : commonText.copy}
      </Button>
    </div>
  );
}
