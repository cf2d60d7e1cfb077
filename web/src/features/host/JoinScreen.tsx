import { DoorClosed, DoorOpen, Maximize } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostSettings, Person } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { isLoopback, useInviteLink } from "#lib/api/invites";
import { useTitle } from "#lib/browser/title";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { CONSOLE_PATH } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { socket } from "#lib/socket/socket";
import { hostText } from "#lib/text/host";
import { BackButton } from "#lib/ui/BackButton";
import { IconButton } from "#lib/ui/Button";
import { Logo } from "#lib/ui/Logo";
import { Pending } from "#lib/ui/Pending";
import { QrCode } from "#lib/ui/QrCode";
import { Waiting } from "#lib/ui/Waiting";
import { HostsOnly } from "./HostsOnly";
import "./join-screen.css";
import { changeSettings, useConsole } from "./news";
import { PersonDialog } from "./people/PersonDialog";
import { useOptimistic } from "./useOptimistic";

const text = hostText.join;
const LAN_COMMAND = "plummet --lan";

/** Columns and rows. The names keep their places until a grid is full, and past the last the oldest go. */
const GRIDS = [
  [2, 6],
  [3, 10],
  [3, 13],
  [4, 16],
  [5, 20],
] as const;

/** For the projector: how to get in, and who has. */
export function JoinScreen(): VNode {
  return (
    <HostsOnly>
      <Screen />
    </HostsOnly>
  );
}

function Screen(): VNode {
  useTitle(text.title);
  const settings = useConsole(() => call("GET /host/settings"));
  const people = useConsole(() => call("GET /host/players")).value?.players ?? [];
  // A phone that has gone to sleep is not here, but its owner has still arrived.
  const arrivals = people.filter((it) => (it.here || it.new) && !it.host && !it.banned);
  arrivals.sort((a, b) => a.created_at - b.created_at);
  return (
    <main class="join-screen">
      <header>
        <BackButton label={hostText.title} to={CONSOLE_PATH} />
        <h1 class="one-line">
          {settings.value?.title ? <bdi>{settings.value.title}</bdi> : <Logo />}
        </h1>
        <b role="status">{text.players(arrivals.length)}</b>
        {settings.value && <DoorButton stored={settings.value} />}
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={text.fullScreen} onClick={toggleFullScreen} />
        )}
      </header>
      <section class="card way-in">
        {settings.value ? <WayIn settings={settings.value} /> : <Pending loaded={settings} />}
      </section>
      <Arrivals people={arrivals} />
      <ConnectionNotice problem={socket.connectionProblem.value} />
    </main>
  );
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function DoorButton({ stored }: { stored: HostSettings }): VNode | null {
  const [{ door }, change] = useOptimistic(stored, changeSettings);
  if (door === "open") return null;
  const isClosed = door === "closed";
  return (
    <IconButton
      icon={isClosed ? DoorOpen : DoorClosed}
      label={isClosed ? text.openDoor : text.closeDoor}
      onClick={() => change({ door: isClosed ? "code" : "closed" })}
    />
  );
}

function WayIn({ settings: { door, code, key } }: { settings: HostSettings }): VNode {
  const link = useInviteLink(ROOT);
  const address = link.replace(/^http:\/\/|\/$/g, "");
  if (door === "closed") {
    return (
      <div class="door-closed">
        <DoorClosed aria-hidden="true" />
        <h2>{text.closed}</h2>
      </div>
    );
  }
  return (
    <>
      <p>
        <span class="caption">{text.goTo}</span>
        <strong class="address" translate={false} style={{ "--length": String(address.length) }}>
          {address}
        </strong>
      </p>
      {isLoopback(link) && <p class="error">{text.localOnly(<code>{LAN_COMMAND}</code>)}</p>}
      <QrCode text={door === "code" ? `${link}#door=${key}` : link} label={text.qrCode} />
      {door === "code" && (
        <p>
          <span class="caption">{text.code}</span>
          <strong class="door-code" translate={false} style={{ "--length": String(code.length) }}>
            {code}
          </strong>
        </p>
      )}
    </>
  );
}

/** Roughly, in letters of average width. */
function widthOf(label: string): number {
  const count = (letters: RegExp): number => label.match(letters)?.length ?? 0;
  return label.length + 0.3 * count(/\p{Lu}/gu) + 0.5 * count(/[mw]/gi) + count(/[\u2e80-\ud7ff]/g);
}

/** Choosing a name opens what can be done about it. */
function Arrivals({ people }: { people: readonly Person[] }): VNode {
  const [personId, openPerson] = useState<string>();
  const [columns, rows] =
    GRIDS.find(([across, down]) => people.length <= across * down) ?? GRIDS[4];
  return (
    <section class="arrivals" aria-label={hostText.tabs.people}>
      {people.length === 0 && (
        <div class="nobody-yet">
          <Waiting />
          <p>{text.waiting}</p>
        </div>
      )}
      <ul style={{ "--columns": String(columns), "--rows": String(rows) }}>
        {people.slice(-columns * rows).map((person) => (
          <li key={person.id}>
            <button
              type="button"
              style={{ "--length": String(widthOf(labelOf(person))) }}
              onClick={() => openPerson(person.id)}
            >
              <Name label={labelOf(person)} />
            </button>
          </li>
        ))}
      </ul>
      {personId && (
        <PersonDialog key={personId} id={personId} onClose={() => openPerson(undefined)} />
      )}
    </section>
  );
}
