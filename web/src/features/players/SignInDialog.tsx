import type { ComponentChildren, VNode } from "preact";
import { call } from "#lib/api/api";
import { leaveAs } from "#lib/api/identity";
import { deliver } from "#lib/runs/outbox";
import { sitePath } from "#lib/site/site";
import { owner } from "#lib/storage/owner";
import { playersText } from "#lib/text/players";
import { Field, FormDialog } from "#lib/ui/FormDialog";

interface SignInDialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Goes under the button. */
  readonly alternative?: VNode;
  /** What signing in means here. */
  readonly children: ComponentChildren;
}

async function signIn({
  login = "",
  password = "",
}: Record<string, string | undefined>): Promise<void> {
  // Runs that are still waiting can be ranked only for the player who made them.
  await deliver();
  const { id, name } = await call("POST /session", { body: { login, password } });
  const staysHere = !owner.value || id === owner.value.id;
  leaveAs({ id, name, login }, staysHere ? undefined : sitePath("players/me"));
}

export function SignInDialog({ children, ...dialog }: SignInDialogProps): VNode {
  return (
    <FormDialog {...dialog} action={playersText.signIn} onSubmit={signIn}>
      <p class="muted">{children}</p>
      <Field name="login" label={playersText.login} fill="username" initial={owner.value?.login} />
      <Field name="password" label={playersText.password} fill="current-password" />
    </FormDialog>
  );
}
