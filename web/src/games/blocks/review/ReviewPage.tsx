import { ChartLine } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { cameFromArcade, replaceAddress } from "#lib/address/history";
import { queryValue } from "#lib/address/query";
import { useLoaded } from "#lib/api/useLoaded";
import { isForControl } from "#lib/input/keys";
import { reviewPath } from "#lib/site/paths";
import { blocksText } from "#lib/text/blocks";
import { reviewText as text } from "#lib/text/coach";
import { commonText } from "#lib/text/common";
import { messageOf, sentence } from "#lib/text/format";
import { Button, IconButton, LinkButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import "#lib/ui/fields.css";
import { MessagePage } from "#lib/ui/MessagePage";
import { Waiting } from "#lib/ui/Waiting";
import { bestRunOf } from "../bestRuns";
import { GameLink } from "../coach/GameLink";
import { BLOCKS_HOME } from "../coach/home";
import { StatisticsView } from "../coach/StatisticsView";
import { type StudyControls, StudyScreen } from "../coach/StudyScreen";
import { ReviewOverlay, ReviewPanel } from "./ReviewPanel";
import { Review } from "./review";
import "./review.css";
import { loadSource, type Source } from "./source";

const KEYS: Readonly<Record<string, (review: Review) => void>> = {
  ArrowLeft: (review) => review.step(-1),
  ArrowRight: (review) => review.step(1),
  ArrowUp: (review) => review.showSlip(-1),
  ArrowDown: (review) => review.showSlip(1),
  Home: (review) => review.show(0),
  End: (review) => review.show(review.pieces),
  Enter: (review) => review.startTry(),
};

/** A number in the address counts from 1. */
function indexInAddress(name: string, count: number): number {
  return Math.max(0, Math.min(count, Math.floor(Number(queryValue(name))) || 1) - 1);
}

export function ReviewPage(): VNode {
  const { value, problem, retry } = useLoaded("source", loadSource);
  return value ? <Boards source={value} /> : <Opening problem={problem} retry={retry} />;
}

function Opening({ problem, retry }: { problem?: string; retry?: () => void }): VNode {
  return (
    <MessagePage
      title={problem ? text.didNotOpen : text.title}
      text={problem ? sentence(problem) : commonText.loading}
    >
      {!problem && <Waiting />}
      {retry && <Button onClick={retry}>{commonText.tryAgain}</Button>}
      {problem && <LinkButton href={BLOCKS_HOME}>{commonText.games.blocks}</LinkButton>}
    </MessagePage>
  );
}

function Boards({ source }: { source: Source }): VNode {
  const { names, rounds, isOwn } = source;
  const [round, setRound] = useState(indexInAddress("round", rounds.length));
  const [seat, setSeat] = useState(indexInAddress("seat", names.length));
  const [firstBoard] = useState(rounds[round]?.[seat]);
  const replay = rounds[round]?.[seat] ?? new Uint8Array();
  const review = useMemo(() => {
    try {
      const review = new Review(replay, isOwn);
      review.show(replay === firstBoard ? indexInAddress("piece", review.pieces + 1) : 0);
      return review;
    } catch (error) {
      return messageOf(error);
    }
  }, [replay]);
  useLayoutEffect(() => () => void (review instanceof Review && review.dispose()), [review]);

  const piece = review instanceof Review ? review.index.value : 0;
  useEffect(() => {
    const board = names.length > 0 && { round: String(round + 1), seat: String(seat + 1) };
    replaceAddress(reviewPath({ ...source.query, ...board, piece: String(piece + 1) }));
  }, [round, seat, piece]);

  if (!(review instanceof Review)) return <Opening problem={review} />;
  const picker = names.length > 0 && (
    <div class="row board-picker">
      <Picker label={text.player} names={names} value={seat} onChange={setSeat} />
      <Picker
        label={text.round}
        names={rounds.map((_, at) => text.roundNumber(at + 1))}
        value={round}
        onChange={setRound}
      />
    </div>
  );
  return <BoardReview review={review} picker={picker} />;
}

interface PickerProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Picker({ label, names, value, onChange }: PickerProps): VNode {
  return (
    <select
      class="text-input"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.selectedIndex)}
    >
      {names.map((name, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}

function BoardReview({ review, picker }: { review: Review; picker: VNode | false }): VNode {
  const [showsStatistics, setShowsStatistics] = useState(false);
  const close = (): void => (cameFromArcade() ? history.back() : location.assign(BLOCKS_HOME));
  const controls: StudyControls = {
    command: (command) => (command === "restart" || command === "undo") && review.startTry(),
    escape: () => (review.board.isPlaying || review.retried.value ? review.step(0) : close()),
    menuKey(event) {
      const isTimeline = event.target instanceof HTMLInputElement;
      const act = isForControl(event) && !isTimeline ? undefined : KEYS[event.key];
      if (act) event.preventDefault();
      act?.(review);
      return act !== undefined;
    },
    menuButton(action) {
      if (action === "left" || action === "right") review.step(action === "left" ? -1 : 1);
      else if (action === "soft_drop" || action === "hard_drop")
        review.showSlip(action === "soft_drop" ? 1 : -1);
      else if (action === "clockwise") review.startTry();
      return true;
    },
  };
  const mode = review.moments.mode();
  return (
    <StudyScreen
      title={text.title}
      board={review.board}
      controls={controls}
      back={{ label: commonText.back, to: close }}
      tools={
        <IconButton
          icon={ChartLine}
          label={blocksText.statistics}
          onClick={() => setShowsStatistics(true)}
        />
      }
      isPlayable={review.board.isPlaying}
      overlay={<ReviewOverlay review={review} />}
    >
      {picker}
      <ReviewPanel review={review} />
      {showsStatistics && (
        <Dialog title={blocksText.statistics} onClose={() => setShowsStatistics(false)}>
          <StatisticsView replay={review.replay} mode={mode} best={bestRunOf(mode)} />
          <GameLink replay={review.replay} />
        </Dialog>
      )}
    </StudyScreen>
  );
}
