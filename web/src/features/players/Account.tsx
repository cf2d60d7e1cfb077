import { Download, KeyRound, LogIn, LogOut, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { putInAddress, valueInAddress } from "#lib/address/query";
import { call, fetchBytes } from "#lib/api/api";
import { leaveAs, login, me, setPassword, status } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { saveFile } from "#lib/browser/download";
import { deliver, dropOwnersRuns } from "#lib/runs/outbox";
import { ROOT } from "#lib/site/site";
import { forgetOwner } from "#lib/storage/owner";
import { removePlayerData } from "#lib/storage/playerData";
import { commonText } from "#lib/text/common";
import { playersText } from "#lib/text/players";
import { problemText } from "#lib/text/problems";
import { Button } from "#lib/ui/Button";
import { Field, FormDialog } from "#lib/ui/FormDialog";
import { Problem } from "#lib/ui/Problem";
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

function isJustRescued(): boolean {
  return status.value?.rescued === true && valueInAddress("set") === "password";
}

export function Account(): VNode {
  const [task, setTask] = useState<Task | undefined>(isJustRescued() ? "password" : undefined);
  const { problem, run } = useRequest();
  const close = (): void => {
    putInAddress("set", undefined);
    setTask(undefined);
  };
  const download = async (): Promise<void> =>
    saveFile("plummet-data.json", await fetchBytes("GET /session/data"));
  return (
    <section class="card stack" aria-label={playersText.account}>
      <h2 class="caption">{playersText.account}</h2>
      {login.value ? (
        <p>{playersText.signsInAs(<bdi>{login.value}</bdi>)}</p>
      ) : (
        <p>{playersText.isGuest}</p>
      )}
      <div class="row">
        <Button icon={KeyRound} onClick={() => setTask("password")}>
          {login.value ? playersText.changePassword : playersText.addPassword}
        </Button>
        {login.value ? (
          <Button icon={LogOut} onClick={() => run(signOut)}>
            {playersText.signOut}
          </Button>
        ) : (
          <Button icon={LogIn} onClick={() => setTask("sign_in")}>
            {playersText.signIn}
          </Button>
        )}
      </div>
      <div class="row">
        <Button tone="quiet" icon={Download} onClick={() => run(download)}>
          {playersText.downloadData}
        </Button>
        <Button tone="quiet" icon={Trash2} onClick={() => setTask("delete")}>
          {playersText.deleteData}
        </Button>
      </div>
      <Problem text={problem} />
      {task === "password" && <PasswordDialog onClose={close} />}
      {task === "sign_in" && (
        <SignInDialog title={playersText.signIn} onClose={close}>
          {playersText.signInNote}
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
  const isRescued = status.value?.rescued;
  const note = login.value ? playersText.changePasswordNote : playersText.addPasswordNote;
  return (
    <FormDialog
      title={login.value ? playersText.changePassword : playersText.addPassword}
      action={commonText.save}
      onSubmit={({ login = "", password = "", current_password }) =>
        setPassword({ login, password, current_password }).then(onClose)
      }
      onClose={onClose}
    >
      <p class="muted">{isRescued ? playersText.rescuedNote : note}</p>
      <Field name="login" label={playersText.login} fill="username" initial={login.value} />
      {login.value && !isRescued && (
        <Field
          name="current_password"
          label={playersText.currentPassword}
          fill="current-password"
        />
      )}
      <Field name="password" label={playersText.newPassword} fill="new-password" />
    </FormDialog>
  );
}

function DeleteDialog({ onClose }: DialogProps): VNode {
  return (
    <FormDialog
      title={playersText.deleteTitle}
      action={playersText.deleteForGood}
      isDangerous
      onSubmit={deletePlayer}
      onClose={onClose}
    >
      <p>{playersText.deleteNote(<bdi translate={false}>{me.value?.name}</bdi>)}</p>
      {login.value && (
        <Field name="password" label={playersText.password} fill="current-password" />
      )}
    </FormDialog>
  );
}
