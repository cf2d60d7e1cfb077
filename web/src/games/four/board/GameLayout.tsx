import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { SettingsDialog } from "#features/settings/SettingsDialog";
import type { Side } from "#generated/types/four";
import { homeOf } from "#lib/site/paths";
import { fourText } from "#lib/text/four";
import type { BackTarget } from "#lib/ui/BackButton";
import { type Mood, Result } from "#lib/ui/Result";
import { useChange } from "#lib/ui/useChange";
import "#lib/ui/card.css";
import { useAnnouncement } from "#lib/browser/announce";
import { Screen } from "#lib/ui/Screen";
import { DiscIcon } from "./Disc";
import "./game-layout.css";
import { Name } from "#lib/names/Name";

interface GameLayoutProps {
  readonly heading: ComponentChildren;
  /** By default it leads to the lobby. */
  readonly back?: BackTarget;
  /** What a screen reader is told on arrival, before the status. */
  readonly intro?: string;
  /** Two `Seat`s. */
  readonly seats?: ComponentChildren;
  readonly board: ComponentChildren;
  /** What is happening, in a few words. */
  readonly status: string;
  readonly detail?: string;
  /** Shown in place of a missing detail. Unlike that, its changes are not spoken. */
  readonly countdown?: VNode | false;
  /** Added to the usual settings. */
  readonly settings?: ComponentChildren;
  /** A row of buttons. */
  readonly actions?: ComponentChildren;
  /** Given once the game is over. The status and the actions then become its result. */
  readonly again?: VNode | false;
  readonly mood?: Mood;
  /** Further controls. */
  readonly children?: ComponentChildren;
}

/** The layout of a game, online or on one device. */
export function GameLayout(props: GameLayoutProps): VNode {
  const { heading, seats, board, status, detail, settings, actions, again, children } = props;
  useAnnouncement(props.intro);
  useAnnouncement(status);
  useAnnouncement(detail);
  const statusLine = useRef<HTMLParagraphElement>(null);
  const isOver = Boolean(again);
  useChange(isOver, () => {
    // The button that had the focus may have been removed with the last layout.
    if (document.activeElement === document.body) statusLine.current?.focus();
  });
  const dialog = (close: () => void): VNode => (
    <SettingsDialog game="four" onClose={close}>
      {settings}
    </SettingsDialog>
  );
  return (
    <Screen game="four" back={props.back ?? homeOf("four")} settings={dialog}>
      <div class="four-layout">
        <h1>{heading}</h1>
        {seats && <ul class="seats">{seats}</ul>}
        <div class="four-board-area">{board}</div>
        <div class="four-sidebar">
          <p ref={statusLine} class={isOver ? "four-status unseen" : "four-status"} tabIndex={-1}>
            <strong>{status}</strong>{" "}
            {detail ? <span class="muted">{detail}</span> : props.countdown}
          </p>
          {isOver ? (
            <section class="card four-result" aria-label={fourText.result}>
              <Result
                mood={props.mood}
                title={status}
                summary={<p class="muted">{detail}</p>}
                again={again}
              >
                {actions}
              </Result>
            </section>
          ) : (
            actions && <div class="row four-actions">{actions}</div>
          )}
          {children}
        </div>
      </div>
    </Screen>
  );
}

interface SeatProps {
  readonly side: Side;
  readonly name: string;
  readonly toMove: boolean;
  /** Points in a run of rematches. */
  readonly score?: string;
  readonly note: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Seat({ side, name, toMove, score, note, children }: SeatProps): VNode {
  return (
    <li class="seat" data-side={side} aria-current={toMove}>
      <DiscIcon side={side} />
      <p>
        <Name label={name} />
        {score && (
          <b class="series" title={fourText.seriesScore}>
            {score}
          </b>
        )}
      </p>
      <small>{note}</small>
      {children}
    </li>
  );
}
