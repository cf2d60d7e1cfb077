import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#generated/types/constants";
import { me, rename } from "#lib/api/identity";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { TextForm } from "#lib/ui/TextForm";
import { Name } from "./Name";
import { labelOf } from "./names";

/** Lets the player change their name, which it shows unless it is given a `label`. */
export function NameButton({ label }: { label?: string }): VNode | null {
  const [isEditing, setEditing] = useState(false);
  if (!me.value) return null;
  const close = (): void => setEditing(false);
  return (
    <>
      <Button icon={Pencil} title="Change your name" onClick={() => setEditing(true)}>
        <span class="unseen">Change your name: </span>
        {label ? <bdi>{label}</bdi> : <Name label={labelOf(me.value)} />}
      </Button>
      {isEditing && (
        <Dialog title="Your name" onClose={close}>
          <p class="muted">Up to {LIMITS.nameLength} characters, in any script.</p>
          <TextForm
            label="Your name"
            initial={me.value.name}
            input={{ autofocus: true }}
            onSubmit={(name) => rename(name).then(close)}
          >
            <Button type="submit">Save</Button>
          </TextForm>
        </Dialog>
      )}
    </>
  );
}
