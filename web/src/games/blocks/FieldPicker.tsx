import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { blocksText } from "#lib/text/blocks";
import { CopyField } from "#lib/ui/CopyField";
import { Problem } from "#lib/ui/Problem";
import { FumenPages } from "./FumenPages";
import type { BlocksSolo } from "./solo";

/** Where a fumen link is pasted for Practice to start from. */
export function FieldPicker({ solo }: { solo: BlocksSolo }): VNode {
  const { link, problem } = solo.field.value;
  const message = useId();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        solo.session.start();
      }}
    >
      <input
        class="text-input"
        aria-label={blocksText.fumen.input}
        aria-invalid={problem !== undefined}
        aria-describedby={message}
        placeholder={blocksText.fumen.placeholder}
        autocapitalize="off"
        spellcheck={false}
        value={link}
        onInput={(event) => solo.chooseField(event.currentTarget.value)}
      />
      <FumenPages link={link} onChange={(link) => solo.chooseField(link)} />
      <Problem id={message} text={problem} />
    </form>
  );
}

export function FieldLink({ solo }: { solo: BlocksSolo }): VNode {
  const field = solo.fieldLink();
  return (
    <>
      <h3 class="caption">{blocksText.fumen.outputHeading}</h3>
      {"link" in field ? (
        <CopyField label={blocksText.fumen.output} text={field.link} />
      ) : (
        <p class="error">{field.problem}</p>
      )}
    </>
  );
}
