import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { CopyField } from "#lib/ui/CopyField";
import { Problem } from "#lib/ui/Problem";
import { FumenPages } from "./FumenPages";
import type { BlocksSession } from "./session";

/** Where a fumen link is pasted for Practice to start from. */
export function FieldPicker({ session }: { session: BlocksSession }): VNode {
  const { link, problem } = session.field.value;
  const message = useId();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        session.start();
      }}
    >
      <input
        class="text-input"
        aria-label="Fumen link to start from"
        aria-invalid={problem !== undefined}
        aria-describedby={message}
        placeholder="Paste a fumen link (optional)"
        autocapitalize="off"
        spellcheck={false}
        value={link}
        onInput={(event) => session.chooseField(event.currentTarget.value)}
      />
      <FumenPages link={link} onChange={(link) => session.chooseField(link)} />
      <Problem id={message} text={problem} />
    </form>
  );
}

export function FieldLink({ session }: { session: BlocksSession }): VNode {
  const field = session.fieldLink();
  return (
    <>
      <h3 class="caption">This field as a fumen link</h3>
      {"link" in field ? (
        <CopyField label="Fumen link to this field" text={field.link} />
      ) : (
        <p class="error">{field.problem}</p>
      )}
    </>
  );
}
