import { Flag, ListOrdered, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TournamentView, TryReceipt } from "#generated/types/protocol";
import { useRedirect } from "#lib/address/useRedirect";
import { isVisible } from "#lib/browser/attention";
import { useTitle } from "#lib/browser/title";
import { listenToControls } from "#lib/input/controls";
import { Panel } from "#lib/play/Panel";
import { PauseButton } from "#lib/play/PauseButton";
import { ResultPanel } from "#lib/play/ResultPanel";
import { isPaused } from "#lib/site/arcade";
import { modeName } from "#lib/site/games";
import { tournamentPath } from "#lib/site/paths";
import { contestText } from "#lib/text/contest";
import { formatTime } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { termsText } from "#lib/text/tournamentTerms";
import { useCountdown, useTournament, type Watched } from "#lib/tournaments/useTournament";
import { formatTry } from "#lib/tournaments/wording";
import { Button, LinkButton } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { Screen } from "#lib/ui/Screen";
import { Stats } from "#lib/ui/Stats";
import type { AnySession } from "../session";
import "./contest.css";
import { Tries } from "./tries";

const text = contestText;

interface ContestScreenProps {
  readonly session: AnySession;
  readonly first: TournamentView;
  readonly settings: (close: () => void) => VNode;
  readonly legend: VNode;
  /** The game's playfield. */
  readonly children: ComponentChildren;
}

function togglePause(session: AnySession): void {
  if (session.stage.value === "paused" && !isPaused.value) session.resume();
  else session.pause();
}

/** Keeps the tries, the keyboard and the session for as long as the component lives. */
function useTries(id: string, session: AnySession): Tries {
  const [tries] = useState(() => new Tries(id, session));
  useLayoutEffect(() => {
    const life = new AbortController();
    listenToControls(
      {
        isInPlay: () => session.board.isPlaying,
        send: (input, at) => session.board.send(input, at),
        command: (command) => command === "pause" && togglePause(session),
        escape: () => togglePause(session),
        interrupt: () => session.pause(),
        boardChanges: session.origin,
      },
      life.signal,
    );
    return () => {
      life.abort();
      tries.dispose();
      session.dispose();
    };
  }, []);
  return tries;
}

/** A falling game as an entrant of a contest plays it. */
export function ContestScreen({
  session,
  first,
  settings,
  legend,
  children,
}: ContestScreenProps): VNode {
  useTitle(first.name);
  const redirect = useRedirect();
  const tries = useTries(first.id, session);
  const stage = session.stage.value;
  // In play, the answers to the game's reports say all that is shown.
  const [watched] = useTournament(first, stage !== "playing");
  const { tournament } = watched;
  const back = { label: text.standings, to: tournamentPath(first.id) };

  const isOver = tries.isClosed.value || tournament.status === "finished";
  useEffect(() => {
    if (isOver) redirect(back.to, true);
  }, [isOver]);

  return (
    <Screen
      game={session.game}
      back={back}
      tools={
        <PauseButton
          isPaused={stage === "paused"}
          disabled={stage === "ready" || stage === "over"}
          onClick={() => togglePause(session)}
        />
      }
      footer={<StatusBar tries={tries} watched={watched} />}
      settings={settings}
      onSettings={() => session.pause()}
    >
      {children}
      {stage === "ready" && <Countdown tries={tries} watched={watched} legend={legend} />}
      {stage === "paused" && (
        <Panel label={playText.paused} onClick={() => togglePause(session)}>
          <div class="stack">
            <h2>{playText.paused}</h2>
            <p class="muted">{text.clockRuns}</p>
            <Button tone="primary" icon={Play} onClick={() => togglePause(session)}>
              {playText.resume}
            </Button>
            <Button icon={Flag} onClick={() => tries.giveUp()}>
              {text.endTry}
            </Button>
          </div>
          <div class="stack">{legend}</div>
        </Panel>
      )}
      {stage === "over" && <TryResult tries={tries} watched={watched} />}
    </Screen>
  );
}

interface PartProps {
  readonly tries: Tries;
  readonly watched: Watched;
}

/** What the tournament or the last receipt says, whichever is newer. */
function latest({
  tries,
  watched: { tournament, at },
}: PartProps): Omit<TryReceipt, "report_in_ms"> & { at: number } {
  const [receipt, { standing }] = [tries.receipt.value, tournament.viewer];
  if (receipt && receipt.at > at) return receipt;
  const tries_left = tournament.tries - (standing?.tries ?? 0);
  return {
    standing,
    tries_left,
    player_count: tournament.player_count,
    ends_in_ms: tournament.countdown.ends_in_ms ?? 0,
    at,
  };
}

/** It also ends the try when the time is up. */
function StatusBar(props: PartProps): VNode {
  const { tries, watched } = props;
  const { standing, player_count, ends_in_ms, at } = latest(props);
  const { tries: mostTries, minutes } = watched.tournament;
  const left = Math.min(useCountdown(ends_in_ms, at) ?? 0, minutes * 60_000);
  useEffect(() => {
    if (left === 0) tries.giveUp();
  }, [left === 0]);
  return (
    <footer class="contest-bar" data-urgent={left <= 10_000}>
      <span>{text.tryOf(standing?.tries || 1, mostTries)}</span>
      <b role="timer">{text.timeLeft(formatTime(left + 999))}</b>
      <span>{standing?.best_try && termsText.place(standing.rank, player_count)}</span>
      <Problem text={tries.problem.value} />
    </footer>
  );
}

/** The first try begins by itself, for everyone at once. Someone who comes back for another asks for it. */
function Countdown({ legend, ...props }: PartProps & { legend: VNode }): VNode {
  const { tries, watched } = props;
  const { name, mode, minutes, tries: mostTries, countdown, viewer } = watched.tournament;
  const left = useCountdown(countdown.resumes_in_ms, watched.at) ?? 0;
  const isBetweenTries = Boolean(viewer.standing?.best_try) && !viewer.standing?.open_try;
  const isDue = left === 0 && !isBetweenTries && isVisible.value && !isPaused.value;
  useEffect(() => {
    if (isDue) tries.begin();
  }, [isDue]);
  return (
    <Panel label={text.getReady}>
      <div class="stack">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted">{text.rules(modeName(mode ?? ""), mostTries, minutes)}</p>
        {isBetweenTries ? (
          <NextTry {...props} />
        ) : (
          <b class="contest-countdown" role="timer">
            {Math.max(1, Math.ceil(left / 1000))}
          </b>
        )}
      </div>
      <div class="stack">{legend}</div>
    </Panel>
  );
}

function NextTry(props: PartProps): VNode {
  const { tries_left } = latest(props);
  const isSending = props.tries.run.value !== undefined;
  if (tries_left === 0) return <p class="muted">{text.noTriesLeft}</p>;
  return (
    <Button
      tone="primary"
      icon={RotateCcw}
      aria-disabled={isSending}
      onClick={() => isSending || props.tries.begin()}
    >
      {text.nextTry(tries_left)}
    </Button>
  );
}

function TryResult(props: PartProps): VNode {
  const { standing, player_count, ends_in_ms, at } = latest(props);
  const isTimeUp = useCountdown(ends_in_ms, at) === 0;
  const isSending = props.tries.run.value !== undefined;
  return (
    <ResultPanel
      title={isTimeUp ? text.timeIsUp : text.tryOver}
      summary={
        <>
          <Stats
            class="headline"
            figures={[[text.yourBest, formatTry(standing?.best_try ?? null)]]}
          />
          <p role="status">
            {isSending ? text.sending : standing && termsText.place(standing.rank, player_count)}
          </p>
        </>
      }
      again={!isTimeUp && <NextTry {...props} />}
    >
      <LinkButton icon={ListOrdered} href={tournamentPath(props.watched.tournament.id)}>
        {text.standings}
      </LinkButton>
    </ResultPanel>
  );
}
