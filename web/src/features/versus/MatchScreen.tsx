import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { homeOf } from "#lib/site/paths";
import { matchText } from "#lib/text/match";
import { Screen } from "#lib/ui/Screen";
import type { LiveMatch } from "./liveMatch";
import type { MatchView } from "./matchView";
import "./match.css";
import { animateAttack } from "./attackAnimation";
import { type Contestant, Seat } from "./Seat";

interface MatchScreenProps {
  readonly view: MatchView;
  /** Missing for a replay. */
  readonly live?: LiveMatch;
  /** By seat. */
  readonly contestants: readonly Contestant[];
  /** Unknown for an old replay. */
  readonly firstTo: number | undefined;
  /** Takes the place of the round's number. */
  readonly status?: string;
  readonly beside?: ComponentChildren;
  readonly back?: { readonly label: string; readonly to: string | (() => void) };
  readonly tools?: ComponentChildren;
  readonly footer?: ComponentChildren;
  readonly onSettings?: () => void;
  readonly children?: ComponentChildren;
}

function statusOf(view: MatchView): string {
  const [round, { overtime, decided, winner }] = [view.round.value, view.score.value];
  if (round === 0) return matchText.getReady;
  if (decided && winner === null) return matchText.tie;
  return overtime && !decided ? matchText.overtime : matchText.round(round);
}

/** The frame of every match: live, watched or replayed. One board is large, and the rest beside it. */
export function MatchScreen({
  view,
  live,
  contestants,
  firstTo,
  ...props
}: MatchScreenProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const { adapter, boardViews, mainSeat } = view;

  const pointerTarget = useMemo(() => live && { controller: live, surface }, [live]);
  const ownSeat = live?.seat.value;
  const buttons = live && ownSeat !== undefined && adapter.buttons?.(live);
  useEffect(
    () =>
      live?.attacks.subscribe((attacks) => {
        for (const attack of attacks) if (surface.current) animateAttack(surface.current, attack);
      }),
    [live],
  );

  const canChoose = ownSeat === undefined || view.score.value.out[ownSeat];
  const seats = boardViews.map((boardView, seat) => (
    <Seat
      key={seat}
      {...{ view, seat, boardView, firstTo }}
      contestant={contestants[seat] ?? { name: "" }}
      pointerTarget={seat === ownSeat ? pointerTarget : undefined}
      canChoose={Boolean(canChoose) && seat !== mainSeat.value}
    />
  ));
  return (
    <Screen
      game={adapter.game}
      back={props.back ?? homeOf(adapter.game)}
      tools={props.tools}
      footer={props.footer}
      settings={(close) => <adapter.Settings onClose={close} />}
      onSettings={props.onSettings}
    >
      <div class="match" ref={surface} data-buttons={Boolean(buttons)}>
        <div class="match-status">
          <h1 aria-live="polite">{props.status ?? statusOf(view)}</h1>
          {props.beside}
        </div>
        {seats[mainSeat.value]}
        <div class="opponents" data-count={boardViews.length - 1}>
          {seats.filter((_, seat) => seat !== mainSeat.value)}
        </div>
        {buttons}
      </div>
      {props.children}
    </Screen>
  );
}
