import { Download, KeyRound, LogIn, LogOut, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#generated/types/constants";
import { call, fetchBytes } from "#lib/api/api";
import { leaveAs, login, me, setPassword } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { saveFile } from "#lib/browser/download";
import { deliver, dropOwnersRuns } from "#lib/runs/outbox";
import { ROOT } from "#lib/site/site";
import { forgetOwner } from "#lib/storage/owner";
import { removePlayerData } from "#lib/storage/playerData";
import { problemText } from "#lib/text/problems";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { Field, FormDialog } from "./FormDialog";
import { SignInDialog } from "./SignInDialog";

type Task = "password" | "sign_in" | "delete";

async function signOut(): Promise<void> {
  // Runs that are still waiting can be ranked only for the player who made them.
  await deliver();
  await call("DELETE /session");
  leaveAs(undefined, ROOT);
}

async function deletePlayer({ password }: { password?: string }): Promise<void> {
  await call("DELETE /session/data", {
    body: { password },
    wording: { wrong_password: problemText.notCurrentPassword },
  });
  dropOwnersRuns();
  removePlayerData();
  forgetOwner();
  leaveAs(undefined, ROOT);
}

export function Account(): VNode {
  const [task, setTask] = useState<Task>();
  const { problem, run } = useRequest();
  const close = (): void => setTask(undefined);
  const download = async (): Promise<void> =>
    saveFile("plummet-data.json", await fetchBytes("GET /session/data"));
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
          <Button icon={LogOut} onClick={() => run(signOut)}>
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
      {task === "sign_in" && (
        <SignInDialog title="Sign in" onClose={close}>
          The guest that you are now stays behind, with its games and scores.
        </SignInDialog>
      )}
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

function DeleteDialog({ onClose }: DialogProps): VNode {
  return (
    <FormDialog
      title="Delete your data?"
      action="Delete for good"
      isDangerous
      onSubmit={deletePlayer}
      onClose={onClose}
    >
      <p>
        This deletes <bdi translate={false}>{me.value?.name}</bdi>. Your name, scores, replays,
        rating and chat are removed, and unfinished games are given up. Opponents keep their games
        with you, without your name. This cannot be undone.
      </p>
      {login.value && <Field name="password" label="Password" fill="current-password" />}
    </FormDialog>
  );
}
