import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ListedName } from "#generated/types/protocol";
import { useRequest } from "#lib/api/useRequest";
import { folded } from "#lib/names/lookalikes";
import { entryText } from "#lib/text/entry";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { LineForm } from "#lib/ui/TextForm";
import "./entry.css";

/** A shorter list is taken in at a glance. */
const SEARCHED_FROM = 9;

/** It outlives the form, which a game that starts or a code that changes takes off the page. */
let draft = "";

type Submit = (name: string) => Promise<unknown>;

export function NameForm({ onSubmit }: { onSubmit: Submit }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(draft);
  const { busy, problem, run } = useRequest();
  draft = text;
  return (
    <LineForm
      label={entryText.yourName}
      input={{
        autofocus: true,
        placeholder: entryText.yourName,
        autocapitalize: "words",
        spellcheck: false,
        enterkeyhint: "go",
      }}
      {...{ field, text, problem }}
      onInput={setText}
      onSubmit={() => run(() => onSubmit(text))}
    >
      <Button type="submit" tone="primary" aria-disabled={busy}>
        {entryText.join}
      </Button>
    </LineForm>
  );
}

export function NamePicker({
  names,
  onSubmit,
}: {
  names: readonly ListedName[];
  onSubmit: Submit;
}): VNode {
  const [search, setSearch] = useState("");
  const [picked, pick] = useState<string>();
  const found = names.filter(({ name }) => folded(name).includes(folded(search)));
  if (picked !== undefined)
    return <Confirmation name={picked} onSubmit={onSubmit} onBack={() => pick(undefined)} />;
  return (
    <>
      {names.length >= SEARCHED_FROM && (
        <input
          class="text-input"
          type="search"
          dir="auto"
          aria-label={entryText.search}
          placeholder={entryText.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <div class="name-picker">
        {found.map(({ name, taken }) => (
          <Button key={name} disabled={taken} onClick={() => pick(name)}>
            <bdi translate={false}>{name}</bdi>
            {taken && <small>{entryText.taken}</small>}
          </Button>
        ))}
      </div>
      {found.length === 0 && <p class="muted">{entryText.noMatch}</p>}
    </>
  );
}

/** A picked name is locked, so a slip of the finger must not be enough. */
function Confirmation({
  name,
  onSubmit,
  onBack,
}: {
  name: string;
  onSubmit: Submit;
  onBack: () => void;
}): VNode {
  const { busy, problem, run } = useRequest();
  return (
    <>
      <p class="picked-name" role="status">
        {entryText.areYou(<bdi translate={false}>{name}</bdi>)}
      </p>
      <p class="muted">{entryText.pickIsFinal}</p>
      <Problem text={problem} />
      <Button tone="primary" aria-disabled={busy} onClick={() => run(() => onSubmit(name))}>
        {entryText.thatIsMe}
      </Button>
      <Button onClick={onBack}>{entryText.pickAgain}</Button>
    </>
  );
}
