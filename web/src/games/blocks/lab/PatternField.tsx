import type { VNode } from "preact";
import { labText as text } from "#lib/text/coach";
import "#lib/ui/fields.css";
import type { LabState } from "./state";

export function PatternField({ lab: { pattern } }: { lab: LabState }): VNode {
  return (
    <label class="text-field">
      <span class="caption">{text.pattern}</span>
      <input
        class="text-input"
        placeholder={text.patternExample}
        autocapitalize="characters"
        autocomplete="off"
        autofocus
        spellcheck={false}
        value={pattern.value}
        onInput={(event) => {
          pattern.value = event.currentTarget.value;
        }}
      />
      <small class="muted">{text.patternHelp}</small>
    </label>
  );
}
