import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { homeOf } from "#lib/site/paths";
import { matchText } from "#lib/text/match";
import { Screen } from "#lib/ui/Screen";
import type { LiveMatch } from "./liveMatch";
import type { MatchView } from "./matchView";
import "./match.css";
import { useAttackAnimations } from "./attackAnimation";
import { BoardGrid } from "./BoardGrid";
import { areAllies, byTeam, type Contestant } from "./contestant";
import { Seat } from "./Seat";
import { TargetBar } from "./TargetBar";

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

export function statusOf(view: MatchView): string {
  const [round, { overtime, decided, winner }] = [view.round.value, view.score.value];
  if (round === 0) return matchText.getReady;
  if (decided && winner === null) return matchText.draw;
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
  useAttackAnimations(live, surface);

  const hasTargets = live !== undefined && boardViews.length > 2;
  const seatProps = { view, contestants, firstTo };
  const others = byTeam(contestants)
    .filter((seat) => seat !== mainSeat.value)
    .map((seat) => <OtherSeat key={seat} {...{ ...seatProps, seat, live }} />);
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
        <Seat
          key={mainSeat.value}
          {...seatProps}
          seat={mainSeat.value}
          pointerTarget={mainSeat.value === ownSeat ? pointerTarget : undefined}
        />
        <div class="opponents" data-count={others.length}>
          {view.miniatures ? <BoardGrid boards={others.length}>{others}</BoardGrid> : others}
        </div>
        {hasTargets && <TargetBar live={live} contestants={contestants} />}
        {buttons}
      </div>
      {props.children}
    </Screen>
  );
}

type OtherSeatProps = Pick<MatchScreenProps, "view" | "live" | "contestants" | "firstTo"> & {
  readonly seat: number;
};

/** A click makes it the target of a player who is in, and the large board of anyone else. */
function OtherSeat({ live, ...props }: OtherSeatProps): VNode {
  const { view, contestants, seat } = props;
  const isTarget = useComputed(() => live?.target.value === seat).value;
  const isAttacker = useComputed(() => live?.attackers.value.includes(seat)).value;
  const [ownSeat, { out }] = [live?.seat.value, view.score.value];
  const name = contestants[seat]?.name ?? "";
  const watch = { label: matchText.watch(name), choose: () => view.watch(seat) };
  const attack = { label: matchText.attack(name), choose: () => live?.setTargeting({ seat }) };
  const isIn = ownSeat !== undefined && !out[ownSeat];
  const canAttack = isIn && out.length > 2 && !out[seat] && !areAllies(contestants, seat, ownSeat);
  const choice = isIn ? (canAttack ? attack : undefined) : watch;
  return <Seat {...props} {...{ isTarget, isAttacker, choice }} />;
}
