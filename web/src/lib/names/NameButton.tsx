import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me, rename, status } from "#lib/api/identity";
import { commonText } from "#lib/text/common";
import { namesText } from "#lib/text/names";
import { refusalText } from "#lib/text/problems";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { TextForm } from "#lib/ui/TextForm";
import { Name } from "./Name";
import { labelOf } from "./names";

/** Lets the player change their name, which it shows unless it is given a `label`. */
export function NameButton({ label }: { label?: string }): VNode {
  const [isEditing, setEditing] = useState(false);
  // It holds its place until the player is known, so that the page does not jump under a finger.
  if (!me.value) return <Button icon={Pencil} aria-label={namesText.change} disabled />;
  const close = (): void => setEditing(false);
  return (
    <>
      <Button
        icon={Pencil}
        title={namesText.change}
        aria-label={namesText.changeFrom(label ?? labelOf(me.value))}
        onClick={() => setEditing(true)}
      >
        {label ? <bdi>{label}</bdi> : <Name label={labelOf(me.value)} />}
      </Button>
      {isEditing && status.value?.name_locked && (
        <Dialog title={namesText.yourName} onClose={close}>
          <p class="muted">{refusalText.name_locked}</p>
        </Dialog>
      )}
      {isEditing && !status.value?.name_locked && (
        <Dialog title={namesText.yourName} onClose={close}>
          <p class="muted">{namesText.rule}</p>
          <TextForm
            label={namesText.yourName}
            initial={me.value.name}
            input={{ autofocus: true }}
            onSubmit={(name) => rename(name).then(close)}
          >
            <Button type="submit">{commonText.save}</Button>
          </TextForm>
        </Dialog>
      )}
    </>
  );
}
