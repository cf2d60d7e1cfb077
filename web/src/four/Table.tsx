import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "#generated/types/four";
import { SettingsDialog } from "#shared/settings/SettingsDialog";
import "#shared/ui/card.css";
import { isStandalone, Screen } from "#shared/ui/Screen";
import { DiscIcon } from "./Disc";
import "./table.css";

interface TableProps {
  readonly heading: ComponentChildren;
  /** Two `Seat`s. */
  readonly seats: ComponentChildren;
  readonly board: ComponentChildren;
  /** What is happening, in a few words. */
  readonly status: string;
  readonly detail?: string;
  /** What can be done about it. */
  readonly children: ComponentChildren;
}

/** The layout of a game, online or on one device. */
export function Table({ heading, seats, board, status, detail, children }: TableProps): VNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const back = isStandalone ? undefined : { label: "Lobby", to: "/four" };
  return (
    <Screen game="four" back={back} onSettings={() => setSettingsOpen(true)}>
      <div class="table">
        <h1>{heading}</h1>
        <ul class="seats">{seats}</ul>
        <div class="table-board">{board}</div>
        <div class="table-talk">
          <p class="table-status" role="status">
            <strong>{status}</strong> {detail && <span class="muted">{detail}</span>}
          </p>
          {children}
        </div>
      </div>
      {settingsOpen && <SettingsDialog game="four" onClose={() => setSettingsOpen(false)} />}
    </Screen>
  );
}

interface SeatProps {
  readonly side: Side;
  readonly name: string;
  readonly toMove: boolean;
  readonly note: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Seat({ side, name, toMove, note, children }: SeatProps): VNode {
  return (
    <li class="seat" data-side={side} aria-current={toMove}>
      <DiscIcon side={side} />
      <bdi title={name}>{name}</bdi>
      <small>{note}</small>
      {children}
    </li>
  );
}
