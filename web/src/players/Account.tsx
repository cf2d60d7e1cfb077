import { Download, KeyRound, LogIn, LogOut, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#generated/types/constants";
import { saveFile } from "#shared/download";
import { call, fetchBytes } from "#shared/net/api";
import { login, setPassword } from "#shared/net/identity";
import { useRequest } from "#shared/net/useRequest";
import { SHELVES } from "#shared/play/shelf";
import { deliver } from "#shared/ranking/outbox";
import { forgetPlay } from "#shared/settings/stored";
import { ROOT, sitePath } from "#shared/site";
import { Button } from "#shared/ui/Button";
import { Problem } from "#shared/ui/Problem";
import { Field, FormDialog } from "./FormDialog";

type Task = "password" | "sign_in" | "delete";

/** Becomes somebody else, with a fresh page so that nothing of the last player lingers. */
async function changePlayer(method: string, path: string, body?: object): Promise<void> {
  // Runs that are still waiting can be ranked only for the player who made them.
  await deliver();
  await call(method, path, body);
  for (const shelf of Object.values(SHELVES)) shelf.unrankAll();
  if (path === "session/data") forgetPlay();
  location.assign(method === "POST" ? sitePath("players/me") : ROOT);
}

export function Account(): VNode {
  const [task, setTask] = useState<Task>();
  const { problem, run } = useRequest();
  const close = (): void => setTask(undefined);
  const download = async (): Promise<void> =>
    saveFile("plummet-data.json", await fetchBytes("session/data"));
  return (
    <section class="card stack" aria-label="Account">
      <h2 class="caption">Account</h2>
      {login.value ? (
        <p>
          You can sign in on any device as <bdi>“{login.value}”</bdi>.
        </p>
      ) : (
        <p>You are a guest in this browser. Add a password to be the same player elsewhere.</p>
      )}
      <div class="row">
        <Button icon={KeyRound} onClick={() => setTask("password")}>
          {login.value ? "Change password" : "Add a password"}
        </Button>
        {login.value ? (
          <Button icon={LogOut} onClick={() => run(() => changePlayer("DELETE", "session"))}>
            Sign out
          </Button>
        ) : (
          <Button icon={LogIn} onClick={() => setTask("sign_in")}>
            Sign in
          </Button>
        )}
      </div>
      <div class="row">
        <Button tone="quiet" icon={Download} onClick={() => run(download)}>
          Download my data
        </Button>
        <Button tone="quiet" icon={Trash2} onClick={() => setTask("delete")}>
          Delete my data
        </Button>
      </div>
      <Problem text={problem} />
      {task === "password" && <PasswordDialog onClose={close} />}
      {task === "sign_in" && <SignInDialog onClose={close} />}
      {task === "delete" && <DeleteDialog onClose={close} />}
    </section>
  );
}

interface DialogProps {
  readonly onClose: () => void;
}

function PasswordDialog({ onClose }: DialogProps): VNode {
  return (
    <FormDialog
      title={login.value ? "Change password" : "Add a password"}
      action="Save"
      onSubmit={({ login = "", password = "", current_password }) =>
        setPassword({ login, password, current_password }).then(onClose)
      }
      onClose={onClose}
    >
      <p class="muted">
        No email is kept, so a lost password cannot be reset.{" "}
        {login.value ? "Your other devices will be signed out." : "Nobody else sees your login."}
      </p>
      <Field name="login" label="Login" fill="username" initial={login.value} />
      {login.value && (
        <Field name="current_password" label="Current password" fill="current-password" />
      )}
      <Field
        name="password"
        label={`New password, ${LIMITS.shortestPassword} characters or more`}
        fill="new-password"
      />
    </FormDialog>
  );
}

function SignInDialog({ onClose }: DialogProps): VNode {
  return (
    <FormDialog
      title="Sign in"
      action="Sign in"
      onSubmit={(credentials) => changePlayer("POST", "session", credentials)}
      onClose={onClose}
    >
      <p class="muted">The guest that you are now stays behind, with its games and scores.</p>
      <Field name="login" label="Login" fill="username" />
      <Field name="password" label="Password" fill="current-password" />
    </FormDialog>
  );
}

function DeleteDialog({ onClose }: DialogProps): VNode {
  return (
    <FormDialog
      title="Delete your data?"
      action="Delete for good"
      isDangerous
      onSubmit={(deletion) => changePlayer("DELETE", "session/data", deletion)}
      onClose={onClose}
    >
      <p>
        Your name, scores, replays, rating and chat are removed, and unfinished games are given up.
        Opponents keep their games with you, without your name. This cannot be undone.
      </p>
      {login.value && <Field name="password" label="Password" fill="current-password" />}
    </FormDialog>
  );
}
