import { Ban, DoorClosed, LifeBuoy, LogOut, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Person, PersonChange } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { labelOf, mention } from "#lib/names/names";
import { arcade } from "#lib/site/arcade";
import { commonText } from "#lib/text/common";
import { facts, isolateName } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { Button } from "#lib/ui/Button";
import { Confirm, type Question } from "#lib/ui/Confirm";
import { Dialog } from "#lib/ui/Dialog";
import { Toggle } from "#lib/ui/fields";
import { Pending } from "#lib/ui/Pending";
import { Problem } from "#lib/ui/Problem";
import { LineForm } from "#lib/ui/TextForm";
import { act, useConsole } from "../news";
import { useOptimistic } from "../useOptimistic";
import { activityOf } from "./activity";
import { RescueDialog } from "./RescueDialog";
import { RoomDialog } from "./Rooms";
import { Scores } from "./Scores";

const text = hostText.person;

function save(id: string, body: PersonChange): Promise<Person> {
  return act(call("PATCH /host/players/{id}", { path: { id }, body }));
}

/** All that a host can do about one player. */
export function PersonDialog({ id, onClose }: { id: string; onClose: () => void }): VNode {
  const loaded = useConsole(() => call("GET /host/players/{id}", { path: { id } }));
  return (
    <Dialog title={loaded.value ? labelOf(loaded.value) : commonText.loading} onClose={onClose}>
      <Pending loaded={loaded} />
      {loaded.value && (
        <>
          <p class="muted">
            {facts(loaded.value.banned && hostText.people.marks.banned, activityOf(loaded.value))}
          </p>
          <RenameForm person={loaded.value} />
          <Actions stored={loaded.value} />
          <Scores playerId={id} />
        </>
      )}
    </Dialog>
  );
}

function RenameForm({ person }: { person: Person }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const { problem, run } = useRequest();
  const [name, isOwn] = [typed ?? person.name, person.id === me.value?.id];
  return (
    <LineForm
      label={text.name}
      field={field}
      text={name}
      problem={problem}
      onInput={setTyped}
      onSubmit={() => run(() => save(person.id, { name, name_locked: !isOwn }))}
    >
      <Button type="submit">{isOwn ? text.rename : text.renameAndLock}</Button>
    </LineForm>
  );
}

function Actions({ stored }: { stored: Person }): VNode {
  const { id, class_name, room } = stored;
  const [problem, setProblem] = useState<string>();
  const [person, change] = useOptimistic(stored, (values) => save(id, values), setProblem);
  const [question, ask] = useState<Question>();
  const [dialog, open] = useState<"rescue" | "room">();
  const [isOwn, path, close] = [id === me.value?.id, { id }, () => open(undefined)];

  function setHost(host: boolean): void {
    const onYes = () => save(id, { host });
    if (host) ask({ action: text.appoint, note: text.appointNote, onYes });
    else if (isOwn) ask({ action: text.stepDown, note: text.stepDownNote, onYes });
    else change({ host });
  }
  const ban = (): void =>
    ask({
      action: text.ban,
      note: text.banNote[arcade.value?.door ?? "open"],
      onYes: () => save(id, { banned: true }),
    });
  const signOut = (): void =>
    ask({
      action: text.signOut,
      note: text.signOutNote,
      onYes: () => act(call("DELETE /host/players/{id}/tokens", { path })),
    });
  const free = (name: string): void =>
    ask({
      action: text.freeName,
      note: text.freeNameNote(isolateName(name)),
      onYes: () => act(call("DELETE /host/players/{id}/class-name", { path })),
    });

  return (
    <>
      <div class="stack">
        <Toggle
          label={text.lock}
          hint={text.lockHint}
          value={person.name_locked}
          onChange={(name_locked) => change({ name_locked })}
        />
        <Toggle
          label={text.mute}
          hint={text.muteHint}
          value={person.muted}
          onChange={(muted) => change({ muted })}
        />
        <Toggle label={text.host} hint={text.hostHint} value={person.host} onChange={setHost} />
      </div>
      <Problem text={problem} />
      <div class="row">
        <Button icon={LifeBuoy} disabled={person.banned} onClick={() => open("rescue")}>
          {isOwn ? text.ownRescue : text.rescue}
        </Button>
        {!isOwn && (
          <Button icon={LogOut} onClick={signOut}>
            {text.signOut}
          </Button>
        )}
        {!isOwn && (
          <Button
            tone="danger"
            icon={Ban}
            onClick={person.banned ? () => change({ banned: false }) : ban}
          >
            {person.banned ? text.unban : text.ban}
          </Button>
        )}
        {class_name && (
          <Button icon={Undo2} onClick={() => free(class_name)}>
            {text.freeName}
          </Button>
        )}
        {room && (
          <Button icon={DoorClosed} onClick={() => open("room")}>
            {hostText.rooms.close}
          </Button>
        )}
      </div>
      {question && (
        <Confirm {...question} subject={mention(stored)} onClose={() => ask(undefined)} />
      )}
      {dialog === "rescue" && <RescueDialog player={stored} onClose={close} />}
      {dialog === "room" && room && <RoomDialog room={room} onClose={close} />}
    </>
  );
}
