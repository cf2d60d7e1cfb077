import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { homeOf } from "#shared/online/places";
import { Screen } from "#shared/ui/Screen";
import type { Gallery } from "./gallery";
import { LiveMatch } from "./live";
import "./match.css";
import { type Contestant, Seat } from "./Seat";
import { fireShot } from "./shots";

interface MatchScreenProps {
  readonly gallery: Gallery;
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

function statusOf(gallery: Gallery): string {
  const [round, { overtime, decided, winner }] = [gallery.round.value, gallery.score.value];
  if (round === 0) return "Get ready";
  if (decided && winner === null) return "A tie";
  return overtime && !decided ? "Overtime" : `Round ${round}`;
}

/** The frame of every match: live, watched or replayed. One board is large, and the rest beside it. */
export function MatchScreen({ gallery, contestants, firstTo, ...props }: MatchScreenProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const { kit, faces, hero } = gallery;
  const live = gallery instanceof LiveMatch ? gallery : undefined;

  const grip = useMemo(() => live && { hands: live, surface }, [live]);
  const ownSeat = live?.seat.value;
  const buttons = live && ownSeat !== undefined && kit.buttons?.(live);
  useEffect(
    () =>
      live?.attacks.subscribe((attacks) => {
        for (const attack of attacks) if (surface.current) fireShot(surface.current, attack);
      }),
    [live],
  );

  const canChoose = ownSeat === undefined || gallery.score.value.out[ownSeat];
  const seats = faces.map((face, seat) => (
    <Seat
      key={seat}
      {...{ gallery, seat, face, firstTo }}
      contestant={contestants[seat] ?? { name: "" }}
      grip={seat === ownSeat ? grip : undefined}
      onChoose={canChoose && seat !== hero.value ? () => gallery.choose(seat) : undefined}
    />
  ));
  return (
    <Screen
      game={kit.game}
      back={props.back ?? homeOf(kit.game)}
      tools={props.tools}
      footer={props.footer}
      settings={(close) => <kit.Settings onClose={close} />}
      onSettings={() => live?.pause()}
    >
      <div class="match" ref={surface} data-buttons={Boolean(buttons)}>
        <div class="match-status">
          <h1 aria-live="polite">{props.status ?? statusOf(gallery)}</h1>
          {props.beside}
        </div>
        {seats[hero.value]}
        <div class="rivals" data-count={faces.length - 1}>
          {seats.filter((_, seat) => seat !== hero.value)}
        </div>
        {buttons}
      </div>
      {props.children}
    </Screen>
  );
}
