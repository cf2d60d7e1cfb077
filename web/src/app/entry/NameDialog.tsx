import type { VNode } from "preact";
import { call } from "#lib/api/api";
import { rename } from "#lib/api/identity";
import { useLive } from "#lib/api/useLive";
import { arcade } from "#lib/site/arcade";
import { entryText } from "#lib/text/entry";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import { NameForm, NamePicker } from "./NameStep";
import { useListRefresh } from "./useListRefresh";

/** Asks someone who was a player before the host asked for names, or whose name has been freed. */
export function NameDialog(): VNode {
  if (arcade.value?.names === "class_list") return <PickDialog />;
  return (
    <Dialog title={entryText.nameTitle}>
      <p class="muted">{entryText.nameHint}</p>
      <NameForm onSubmit={rename} />
    </Dialog>
  );
}

function PickDialog(): VNode {
  const admission = useLive("", useListRefresh(), () => call("POST /door", { body: {} }));
  return (
    <Dialog title={entryText.pickTitle}>
      <p class="muted">{entryText.pickHint}</p>
      <Pending loaded={admission} />
      {admission.value && <NamePicker names={admission.value.class_list} onSubmit={rename} />}
    </Dialog>
  );
}
