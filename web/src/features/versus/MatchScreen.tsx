import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { homeOf } from "#lib/site/paths";
import { Screen } from "#lib/ui/Screen";
import { LiveMatch } from "./live";
import type { MatchView } from "./matchView";
import "./match.css";
import { type Contestant, Seat } from "./Seat";
import { fireShot } from "./shots";

interface MatchScreenProps {
  readonly matchView: MatchView;
  /** By seat. */
  readonly contestants: readonly Contestant[];
  readonly firstTo: number;
  /** Takes the place of the round's number. */
  readonly status?: string;
  readonly beside?: ComponentChildren;
  readonly back?: { readonly label: string; readonly to: string | (() => void) };
  readonly tools?: ComponentChildren;
  readonly footer?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function statusOf(matchView: MatchView): string {
  const [round, { overtime, decided, winner }] = [matchView.round.value, matchView.score.value];
  if (round === 0) return "Get ready";
  if (decided && winner === null) return "A tie";
  return overtime && !decided ? "Overtime" : `Round ${round}`;
}

/** The frame of every match: live, watched or replayed. One board is large, and the rest beside it. */
export function MatchScreen({
  matchView,
  contestants,
  firstTo,
  ...props
}: MatchScreenProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const { adapter, boardViews, hero } = matchView;
  const live = matchView instanceof LiveMatch ? matchView : undefined;

  const pointerTarget = useMemo(() => live && { controller: live, surface }, [live]);
  const ownSeat = live?.seat.value;
  const buttons = live && ownSeat !== undefined && adapter.buttons?.(live);
  useEffect(
    () =>
      live?.attacks.subscribe((attacks) => {
        for (const attack of attacks) if (surface.current) fireShot(surface.current, attack);
      }),
    [live],
  );

  const canChoose = ownSeat === undefined || matchView.score.value.out[ownSeat];
  const seats = boardViews.map((boardView, seat) => (
    <Seat
      key={seat}
      {...{ matchView, seat, boardView, firstTo }}
      contestant={contestants[seat] ?? { name: "" }}
      pointerTarget={seat === ownSeat ? pointerTarget : undefined}
      onChoose={canChoose && seat !== hero.value ? () => matchView.choose(seat) : undefined}
    />
  ));
  return (
    <Screen
      game={adapter.game}
      back={props.back ?? homeOf(adapter.game)}
      tools={props.tools}
      footer={props.footer}
      settings={(close) => <adapter.Settings onClose={close} />}
      onSettings={() => live?.pause()}
    >
      <div class="match" ref={surface} data-buttons={Boolean(buttons)}>
        <div class="match-status">
          <h1 aria-live="polite">{props.status ?? statusOf(matchView)}</h1>
          {props.beside}
        </div>
        {seats[hero.value]}
        <div class="rivals" data-count={boardViews.length - 1}>
          {seats.filter((_, seat) => seat !== hero.value)}
        </div>
        {buttons}
      </div>
      {props.children}
    </Screen>
  );
}
