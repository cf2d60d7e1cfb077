import { signal } from "@preact/signals";
import type { TryReceipt } from "#generated/types/protocol";
import { ApiError, call, fetchBytes, isTemporary } from "#lib/api/api";
import { isVisible } from "#lib/browser/attention";
import { isPaused } from "#lib/site/arcade";
import { contestText } from "#lib/text/contest";
import { messageOf } from "#lib/text/format";
import { showToast } from "#lib/ui/Toast";
import { replayOf } from "#lib/wasm/engine";
import type { AnySession } from "../session";

const RETRY_MS = 1_000;

/** One entrant's tries at a contest. The game so far is sent every few seconds, and when it stops. */
export class Tries {
  /** The server's last answer, and when it came. */
  readonly receipt = signal<TryReceipt & { readonly at: number }>();
  /** The id of the try on the board, until the server has all of it. */
  readonly run = signal<string>();
  readonly problem = signal<string>();
  /** The server takes no more from this entrant. */
  readonly isClosed = signal(false);
  private queue: Promise<void> = Promise.resolve();
  private timer: number | undefined;
  private isGivenUp = false;
  private isDisposed = false;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly id: string,
    private readonly session: AnySession,
  ) {
    this.stopFollowing = session.stage.subscribe(() => this.report());
  }

  /** Begins the next try, or puts the one that is under way on the board, paused. */
  begin(): void {
    this.enqueue(
      () => (this.run.peek() ? Promise.resolve() : this.load()),
      () => this.begin(),
    );
  }

  /** Ends the try where it stands. */
  giveUp(): void {
    this.session.pause();
    this.isGivenUp = true;
    if (this.run.peek()) this.session.stage.value = "over";
  }

  /** Call it before the session is disposed of. */
  dispose(): void {
    this.stopFollowing();
    this.session.pause();
    this.report();
    this.isDisposed = true;
    clearTimeout(this.timer);
  }

  private async load(): Promise<void> {
    const { session } = this;
    const { run, mode, seed, has_replay, ...receipt } = await call("POST /tournaments/{id}/tries", {
      path: { id: this.id },
    });
    const at = performance.now();
    const replay = has_replay && (await fetchBytes("GET /replays/{id}", { path: { id: run } }));
    if (this.isDisposed) return;
    const engine = replay
      ? session.adapter.open(replay)
      : session.adapter.create(BigInt(seed), mode);
    if (replay) {
      engine.seek(engine.duration());
      engine.apply("release_all");
    }
    session.loadTry(engine);
    [this.isGivenUp, this.receipt.value, this.run.value] = [false, { ...receipt, at }, run];
    if (!replay && isVisible.peek() && !isPaused.peek()) session.resume();
  }

  private report(): void {
    const [run, { board }] = [this.run.peek(), this.session];
    const replay = run !== undefined && !this.isDisposed && replayOf(board.engine);
    if (!replay) return;
    const over = this.isGivenUp || board.engine.isOver();
    const send = async (): Promise<void> => {
      if (this.run.peek() !== run) return;
      const receipt = await call("PUT /tournaments/{id}/tries/{run}", {
        path: { id: this.id, run },
        query: { over },
        body: replay,
      });
      this.receipt.value = { ...receipt, at: performance.now() };
      if (over) this.run.value = undefined;
      else if (board.isPlaying) this.later(receipt.report_in_ms, () => this.report());
    };
    this.enqueue(send, () => this.report());
  }

  /** One request at a time, since each replay must go on from the last that the server has. */
  private enqueue(request: () => Promise<void>, retry: () => void): void {
    const succeed = (): void => {
      this.problem.value = undefined;
    };
    this.queue = this.queue
      .then(request)
      .then(succeed, (error: unknown) => this.fail(error, retry));
  }

  private fail(error: unknown, retry: () => void): void {
    const code = error instanceof ApiError ? error.code : undefined;
    if (this.isDisposed) return;
    if (isTemporary(error) || code === "not_started" || code === "too_fast") {
      this.problem.value = isTemporary(error) ? contestText.notSent : undefined;
      this.later(code === "not_started" ? RETRY_MS / 4 : RETRY_MS, retry);
    } else if (code === "invalid_replay") {
      showToast(contestText.wentOnElsewhere);
      this.run.value = undefined;
      this.session.pause();
      this.begin();
    } else {
      // The page says these itself.
      if (code !== "removed" && code !== "tournament_over") showToast(messageOf(error));
      this.run.value = undefined;
      this.isClosed.value = true;
    }
  }

  private later(millis: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.isDisposed) this.timer = setTimeout(action, millis);
  }
}
