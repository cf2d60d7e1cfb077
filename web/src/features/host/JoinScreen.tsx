import { DoorClosed, DoorOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostSettings } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useTitle } from "#lib/browser/title";
import { NameGrid } from "#lib/projector/NameGrid";
import { Projector } from "#lib/projector/Projector";
import { WayIn } from "#lib/projector/WayIn";
import { CONSOLE_PATH } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { hostText } from "#lib/text/host";
import { IconButton } from "#lib/ui/Button";
import { Logo } from "#lib/ui/Logo";
import { Pending } from "#lib/ui/Pending";
import { HostsOnly } from "./HostsOnly";
import { changeSettings, useConsole } from "./news";
import { PersonDialog } from "./people/PersonDialog";
import { useOptimistic } from "./useOptimistic";

const text = hostText.join;

/** For the projector: how to get in, and who has. */
export function JoinScreen(): VNode {
  return (
    <HostsOnly>
      <Arrivals />
    </HostsOnly>
  );
}

/** Choosing a name opens what can be done about it. */
function Arrivals(): VNode {
  useTitle(text.title);
  const [personId, openPerson] = useState<string>();
  const settings = useConsole(() => call("GET /host/settings"));
  const people = useConsole(() => call("GET /host/players")).value?.players ?? [];
  // A phone that has gone to sleep is not here, but its owner has still arrived.
  const arrivals = people.filter((it) => (it.here || it.new) && !it.host && !it.banned);
  arrivals.sort((a, b) => a.created_at - b.created_at);

  return (
    <Projector
      back={{ label: hostText.title, to: CONSOLE_PATH }}
      title={settings.value?.title ? <bdi>{settings.value.title}</bdi> : <Logo />}
      tools={
        <>
          <b role="status">{text.players(arrivals.length)}</b>
          {settings.value && <DoorButton stored={settings.value} />}
        </>
      }
    >
      <section class="card way-in">
        {settings.value ? <Door settings={settings.value} /> : <Pending loaded={settings} />}
      </section>
      <NameGrid
        label={hostText.tabs.people}
        people={arrivals}
        onChoose={({ id }) => openPerson(id)}
      />
      {personId && (
        <PersonDialog key={personId} id={personId} onClose={() => openPerson(undefined)} />
      )}
    </Projector>
  );
}

function DoorButton({ stored }: { stored: HostSettings }): VNode | null {
  const [{ door }, change] = useOptimistic(stored, changeSettings);
  if (door === "open") return null;
  const isShut = door === "closed";
  return (
    <IconButton
      icon={isShut ? DoorOpen : DoorClosed}
      label={isShut ? text.openDoor : text.closeDoor}
      onClick={() => change({ door: isShut ? "code" : "closed" })}
    />
  );
}

function Door({ settings }: { settings: HostSettings }): VNode {
  if (settings.door !== "closed")
    return <WayIn path={ROOT} door={settings.door === "code" ? settings : undefined} />;
  return (
    <div class="door-closed">
      <DoorClosed aria-hidden="true" />
      <h2>{text.closed}</h2>
    </div>
  );
}
