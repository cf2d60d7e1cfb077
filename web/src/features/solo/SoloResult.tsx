import { Film, LayoutGrid, RotateCcw, Trophy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CheckedRun } from "#generated/types/protocol";
import type { Measure } from "#generated/types/replay";
import { useNewGoals } from "#lib/achievements/useNewGoals";
import { useLoaded } from "#lib/api/useLoaded";
import { SOUNDS } from "#lib/audio/notifications";
import { ResultPanel } from "#lib/play/ResultPanel";
import { ShareButton } from "#lib/share/ShareButton";
import { modeName } from "#lib/site/games";
import { beatPath } from "#lib/site/paths";
import { isStandalone } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { facts, formatMeasure } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { playbackText } from "#lib/text/playback";
import { shareText } from "#lib/text/share";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import type { Mood } from "#lib/ui/Result";
import { type Figure, Stats } from "#lib/ui/Stats";
import { formatGap, lead, nextPlace } from "./goals";
import { PlayButton } from "./PlayButton";
import { RankLine } from "./RankLine";
import { shareReplay } from "./replayFiles";
import type { AnySession } from "./session";

/** The game's own last sound is over by then. */
const FANFARE_AFTER_MS = 800;

interface SoloResultProps {
  readonly session: AnySession;
  readonly title: string;
  /** It ended with the board full, and not at a goal or a time limit. */
  readonly isLost: boolean;
  readonly headline: Figure;
  readonly figures: readonly Figure[];
  /** The mode's own buttons. */
  readonly children?: ComponentChildren;
}

function checkedRun(session: AnySession): CheckedRun | undefined {
  const submission = session.scorer.ended.value?.submission?.value;
  return submission?.state === "checked" ? submission.checked : undefined;
}

/** A first result is a personal best, but it has beaten nothing, and so is no record. */
function verdictOf({ session, title, isLost }: SoloResultProps): { title: string; mood: Mood } {
  const { result = null, formerBest, isBest } = session.scorer.ended.value ?? {};
  const rival = session.rival.of(session.board.engine);
  if (rival) {
    const margin =
      result && rival.result
        ? lead(result, rival.result)
        : Number(!!result) - Number(!!rival.result);
    if (margin === 0) return { title: shareText.level, mood: "draw" };
    return margin > 0
      ? { title: shareText.beaten, mood: "win" }
      : { title: shareText.notBeaten, mood: "loss" };
  }
  if (isBest && formerBest) return { title: soloText.record, mood: "record" };
  return { title, mood: isLost ? "loss" : "win" };
}

export function SoloResult(props: SoloResultProps): VNode {
  const { session, headline, figures } = props;
  const { title, mood } = verdictOf(props);
  const rival = session.rival.of(session.board.engine);
  useNewGoals(session.game, checkedRun(session)?.run.id);
  useEffect(() => {
    if (mood !== "record") return;
    const timer = setTimeout(() => session.soundPlayer.play(SOUNDS.record), FANFARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [mood]);

  const again = (): void => session.start();
  const show = (result: Measure | null | undefined): string =>
    result ? formatMeasure(result) : "–";
  const both: Figure[] | undefined = rival && [
    [shareText.you, show(session.scorer.ended.value?.result)],
    [rival.name, show(rival.result)],
  ];
  const summary = (
    <>
      <Stats class={both ? "headline both" : "headline"} figures={both ?? [headline]} countsUp />
      <NextGoal session={session} />
      {!rival && <RankLine session={session} />}
    </>
  );
  return (
    <ResultPanel
      {...{ title, mood, summary }}
      detail={<Stats class="result-figures" figures={figures} countsUp />}
      again={
        <PlayButton
          tone="primary"
          icon={RotateCcw}
          warning={rival ? undefined : session.warning}
          onClick={again}
        >
          {commonText.playAgain}
        </PlayButton>
      }
      onClick={again}
    >
      <ShareResult {...{ session, headline, figures }} isRecord={mood === "record"} />
      {props.children}
      <WatchButton session={session} />
      <Button icon={LayoutGrid} onClick={() => session.reset()}>
        {soloText.modes}
      </Button>
    </ResultPanel>
  );
}

/** How the result stands to the player's best, and what there is to beat next. */
function NextGoal({ session }: { session: AnySession }): VNode {
  const { result, formerBest, isBest } = session.scorer.ended.value ?? {};
  const checked = checkedRun(session);
  const place = useLoaded(checked?.run.id ?? "", async () => checked && nextPlace(checked)).value;
  const gap = result && formerBest && formatGap(result, formerBest);
  const isShort = result && formerBest && lead(result, formerBest) < 0;
  const toBest =
    isShort && gap
      ? soloText.shortOfBest(gap)
      : formerBest && soloText.yourBest(formatMeasure(formerBest));
  return (
    <>
      {isBest && (
        <p class="new-best">
          <Trophy size={18} aria-hidden="true" /> {gap ? soloText.betterBy(gap) : soloText.newBest}
        </p>
      )}
      <p class="next-goal">{facts(place, !isBest && !place && toBest)}</p>
    </>
  );
}

type ShareResultProps = Pick<SoloResultProps, "session" | "headline" | "figures"> & {
  readonly isRecord?: boolean;
};

export function ShareResult({ session, headline, figures, isRecord }: ShareResultProps): VNode {
  const { game, adapter, board, scorer } = session;
  const { replay, result } = scorer.ended.value ?? {};
  async function link(): Promise<string | undefined> {
    const seed = board.engine.seed();
    return replay && beatPath(checkedRun(session)?.run ?? (await shareReplay(replay)), seed);
  }
  const canBeBeaten = !isStandalone && result;
  return (
    <ShareButton
      card={{
        game,
        caption: facts(modeName(session.mode.value), isRecord && soloText.record),
        headline,
        figures: figures.filter(([label]) => label !== playText.mode),
        board: () => adapter.picture(),
      }}
      link={canBeBeaten ? link : undefined}
      isChallenge
    />
  );
}

/** Opens the replay of the game that has just ended. */
export function WatchButton({ session }: { session: AnySession }): VNode | null {
  const replay = session.scorer.ended.value?.replay;
  if (!replay) return null;
  return (
    <Button icon={Film} onClick={() => session.watch(replay, checkedRun(session)?.run)}>
      {playbackText.replay}
    </Button>
  );
}
