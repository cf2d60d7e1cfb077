import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useRequest } from "#lib/api/useRequest";
import { commonText } from "#lib/text/common";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { useChange } from "#lib/ui/useChange";

interface TextSettingProps {
  readonly label: string;
  readonly hint?: string;
  readonly stored: string;
  /** It takes pasted lines, which a box of one line would run together. */
  readonly isList?: boolean;
  readonly onSave: (text: string) => Promise<unknown>;
  /** Another button. */
  readonly children?: ComponentChildren;
}

/** A setting that is typed. It follows the server's copy, except while it has unsaved changes. */
export function TextSetting({
  label,
  hint,
  stored,
  isList,
  onSave,
  children,
}: TextSettingProps): VNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; isSaved: boolean }>();
  const { problem, run } = useRequest();
  const text = draft?.text ?? stored;
  useChange(stored, () => setDraft((now) => (now?.isSaved ? undefined : now)));

  function submit(event: Event): void {
    event.preventDefault();
    setDraft({ text, isSaved: true });
    void run(() =>
      onSave(text).catch((error: unknown) => {
        setDraft((now) => now && { ...now, isSaved: false });
        throw error;
      }),
    );
  }
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    setDraft({ text: currentTarget.value, isSaved: false });
  const field = { id, class: "text-input", placeholder: hint, value: text, onInput };
  const isUnsaved = draft !== undefined && !draft.isSaved && text !== stored;
  return (
    <form class="text-field" aria-label={label} onSubmit={submit}>
      <label class="caption" for={id}>
        {label}
      </label>
      <div class="input-row">
        {isList ? (
          <textarea {...field} dir="auto" rows={2} />
        ) : (
          <input {...field} dir="auto" autocomplete="off" />
        )}
        <Button type="submit" aria-disabled={!isUnsaved} data-unsaved={isUnsaved}>
          {commonText.save}
        </Button>
        {children}
      </div>
      <Problem text={problem} />
    </form>
  );
}
