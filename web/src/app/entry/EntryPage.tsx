import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SignInDialog } from "#features/players/SignInDialog";
import type { Admission } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { leaveAs } from "#lib/api/identity";
import { useLive } from "#lib/api/useLive";
import { useRequest } from "#lib/api/useRequest";
import { arcade } from "#lib/site/arcade";
import { entryText } from "#lib/text/entry";
import { playersText } from "#lib/text/players";
import { Button } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Pending } from "#lib/ui/Pending";
import { Problem } from "#lib/ui/Problem";
import { TextForm } from "#lib/ui/TextForm";
import { NameForm, NamePicker } from "./NameStep";
import { useFragment } from "./useFragment";
import { useListRefresh } from "./useListRefresh";

/** Asks a newcomer for the door's code and their name, and then opens the page that they came for. */
export function EntryPage(): VNode {
  const { door, names, title } = arcade.value ?? {};
  const scanned = new URLSearchParams(useFragment()).get("door") ?? undefined;
  const [key, setKey] = useState(scanned);
  const [hasChanged, setChanged] = useState(false);
  const [isSigningIn, setSigningIn] = useState(false);
  useEffect(() => setKey(scanned), [scanned]);

  /** Goes back a step if the code has changed since it was given. */
  async function withKey<Reply>(send: (code?: string) => Promise<Reply>): Promise<Reply> {
    try {
      return await send(key);
    } catch (error) {
      if (error instanceof ApiError && error.code === "wrong_code") {
        setKey(undefined);
        setChanged(true);
      }
      throw error;
    }
  }

  async function tryCode(code: string): Promise<void> {
    const wording = { rate_limited: entryText.tooManyCodes };
    const { key } = await call("POST /door", { body: { code }, wording });
    if (key && names !== "asked" && names !== "class_list") await join(key);
    else setKey(key ?? undefined);
  }

  const joinAs = (name?: string): Promise<void> => withKey((code) => join(code, name));

  function step(): [title: string, hint: string, body?: VNode] {
    if (door === "closed") return [entryText.closedTitle, entryText.closedHint];
    if (door === "code" && !key) {
      return [
        entryText.codeTitle,
        hasChanged ? entryText.codeChanged : entryText.codeHint,
        <CodeForm onSubmit={tryCode} />,
      ];
    }
    if (names === "asked")
      return [entryText.nameTitle, entryText.nameHint, <NameForm onSubmit={joinAs} />];
    if (names !== "class_list")
      return [entryText.welcome, entryText.welcomeHint, <JoinButton onClick={joinAs} />];
    const load = () => withKey((code) => call("POST /door", { body: { code } }));
    return [
      entryText.pickTitle,
      entryText.pickHint,
      <ClassListStep load={load} onSubmit={joinAs} />,
    ];
  }

  const [heading, hint, body] = step();
  return (
    <div class="entry">
      <MessagePage title={heading} text={hint} caption={title}>
        {body}
        <Button tone="quiet" onClick={() => setSigningIn(true)}>
          {entryText.beenHere}
        </Button>
      </MessagePage>
      {isSigningIn && (
        <SignInDialog title={playersText.signIn} onClose={() => setSigningIn(false)}>
          {entryText.signInNote}
        </SignInDialog>
      )}
    </div>
  );
}

async function join(code: string | undefined, typed?: string): Promise<void> {
  const { id, name } = await call("POST /guests", { body: { code, name: typed } });
  // A link that the player passes on must not carry the key.
  history.replaceState(history.state, "", location.pathname + location.search);
  leaveAs({ id, name });
  // The form stays busy until the next page is here, so that a second tap makes no second player.
  await new Promise(() => {});
}

function CodeForm({ onSubmit }: { onSubmit: (code: string) => Promise<void> }): VNode {
  return (
    <div class="code-form">
      <TextForm
        label={entryText.code}
        input={{
          autofocus: true,
          autocapitalize: "characters",
          spellcheck: false,
          enterkeyhint: "go",
        }}
        onSubmit={onSubmit}
      >
        <Button type="submit" tone="primary">
          {entryText.next}
        </Button>
      </TextForm>
    </div>
  );
}

function JoinButton({ onClick }: { onClick: () => Promise<void> }): VNode {
  const { busy, problem, run } = useRequest();
  return (
    <>
      <Problem text={problem} />
      <Button tone="primary" aria-disabled={busy} onClick={() => run(onClick)}>
        {entryText.join}
      </Button>
    </>
  );
}

interface ClassListStepProps {
  readonly load: () => Promise<Admission>;
  readonly onSubmit: (name: string) => Promise<void>;
}

function ClassListStep({ load, onSubmit }: ClassListStepProps): VNode {
  const admission = useLive("", useListRefresh(), load);
  if (!admission.value) return <Pending loaded={admission} />;
  return <NamePicker names={admission.value.class_list} onSubmit={onSubmit} />;
}
