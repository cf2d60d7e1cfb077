import { signal } from "@preact/signals";
import type { SoloAdapter } from "#features/solo/adapter";
import { hasAnyBest } from "#features/solo/bests";
import { Hinter, loadComputer } from "#features/solo/hinter";
import { Session } from "#features/solo/session";
import type { Event, Input, Shape, View } from "#generated/types/blocks";
import type { Picture } from "#lib/graphics/canvas";
import { Lesson, type LessonStep } from "#lib/lessons/lesson";
import { handling } from "#lib/settings/handling";
import { blocksText } from "#lib/text/blocks";
import { messageOf, sentence } from "#lib/text/format";
import { bestRunOf, keepBestRun } from "./bestRuns";
import { Ghost } from "./ghost";
import type { Mode } from "./modes";
import { options } from "./options";
import { Presenter } from "./presenter";
import { BlocksGame } from "./rules";
import { MUSIC_TEMPO } from "./sounds";

/** Between events only the clock changes in the panels, and it need not on every frame. */
const CLOCK_STEP_MS = 45;
/** Longer than any wait between a held key's repeats. */
const PRACTICE_IDLE_MS = 2_000;

const LESSON_STEPS: Readonly<Partial<Record<Event["type"], LessonStep>>> = {
  shifted: "move",
  turned: "rotate",
  hard_dropped: "drop",
  held: "hold",
  removed: "goal",
};

export type Fault = Extract<Event, { type: "faulted" }>;

function createGame(seed: bigint, mode: Mode, link = ""): BlocksGame {
  const { startLevel, srsPlus } = options.value;
  const settings = { mode, start_level: startLevel, srs_plus: srsPlus, handling: handling.value };
  const fumen = mode === "practice" && link.trim() !== "" ? link : undefined;
  return new BlocksGame(seed, settings, fumen);
}

function problemWithField(link: string): string | undefined {
  try {
    const trial = createGame(0n, "practice", link);
    const isBlocked = trial.view().phase.type === "over";
    trial.free();
    return isBlocked ? blocksText.fumen.noRoom : undefined;
  } catch (error) {
    return sentence(messageOf(error));
  }
}

/** Changes whenever advice about the position could, and not as the piece is moved about. */
export function positionOf({ phase, hold, can_hold, next, rows }: View): string {
  const pieces = [phase.type === "falling" ? phase : null, hold, ...next].map((it) => it?.piece);
  return [...pieces, can_hold, ...rows].join();
}

/** Block Fall's side of a solo session, with its ghost, hints and Practice field. */
export class BlocksSolo implements SoloAdapter<BlocksGame, Mode> {
  readonly game = "blocks";
  readonly musicTempo = MUSIC_TEMPO;
  readonly session: Session<BlocksGame, Input, Mode>;
  readonly presenter: Presenter;
  /** The last piece's finesse fault, if it had one. */
  readonly fault = signal<Fault>();
  /** The fumen link that Practice starts from, as typed, and what is wrong with it. */
  readonly field = signal<{ link: string; problem?: string }>({ link: "" });
  readonly ghost = new Ghost();
  readonly lesson = new Lesson(
    "blocks",
    ["move", "rotate", "drop", "hold", "goal"],
    hasAnyBest("blocks"),
  );
  readonly hinter: Hinter<Shape> = new Hinter(loadComputer, (computer) =>
    computer.call("blocksHint", this.session.board.engine.record()),
  );
  /** The player's best in the mode, from before the game that has just ended. */
  formerBest: Uint8Array | undefined;
  private lastEventAt = 0;

  constructor(mode: Mode) {
    this.session = new Session<BlocksGame, Input, Mode>(this, mode);
    const { engine, loop } = this.session.board;
    this.presenter = new Presenter(engine.view(), loop.redraw);
  }

  showHints(hints: boolean): void {
    options.update({ hints });
    this.presenter.redraw();
  }

  chooseField(link: string): void {
    this.field.value = { link, problem: problemWithField(link) };
    this.session.reset();
  }

  /** The settled blocks as a link that fumen editors open, or why there can be none. */
  fieldLink(): { link: string } | { problem: string } {
    try {
      return { link: `https://fumen.zui.jp/?${this.session.board.engine.fumen()}` };
    } catch (error) {
      return { problem: sentence(messageOf(error)) };
    }
  }

  create(seed: bigint, mode: Mode): BlocksGame {
    const { link, problem } = this.field.value;
    return createGame(seed, mode, problem ? "" : link);
  }

  open(replay: Uint8Array): BlocksGame {
    return BlocksGame.open(replay);
  }

  canStart(): boolean {
    return !this.isPractice || !this.field.value.problem;
  }

  setupOf(engine: BlocksGame): string {
    if (engine.mode() === "practice") return engine.startFumen();
    return engine.mode() === "marathon" ? String(engine.view().level) : "";
  }

  restoreSetup(engine: BlocksGame): void {
    if (engine.mode() !== "practice") return;
    const chosen = this.create(0n, "practice");
    const [plain, link] = [createGame(0n, "practice"), engine.startFumen()];
    const isChosen = chosen.startFumen() === link && !this.field.value.problem;
    if (!isChosen) this.field.value = { link: plain.startFumen() === link ? "" : link };
    for (const game of [chosen, plain]) game.free();
  }

  undo(at: number): void {
    const { session } = this;
    if (this.isPractice && session.stage.value === "over") {
      session.resume();
      session.board.send("release_all", at);
    }
    session.board.send("undo", at);
  }

  redo(at: number): void {
    this.session.board.send("redo", at);
  }

  reset(engine: BlocksGame): void {
    this.presenter.reset(engine.view());
    this.fault.value = undefined;
  }

  /** With no gravity, Practice changes only while a key is doing something. */
  isIdle(): boolean {
    const lastActivity = Math.max(this.lastEventAt, this.session.board.lastInputAt);
    return this.isPractice && performance.now() - lastActivity > PRACTICE_IDLE_MS;
  }

  present(engine: BlocksGame, now: number): boolean {
    const { board, stage, mode, soundPlayer } = this.session;
    const view = engine.view();
    // The countdown's first event must not be shown behind the start panel.
    const events = stage.value === "ready" ? [] : engine.takeEvents();
    const panelLagMs = board.isPlaying && events.length === 0 ? CLOCK_STEP_MS : 0;
    const isAnimating = this.presenter.present({ view, events, soundPlayer, panelLagMs }, now);
    for (const event of events) this.react(event, view, now);

    const isRacing = mode.value === "sprint" && (board.isPlaying || stage.value === "paused");
    this.ghost.follow(isRacing ? engine.now() : undefined);
    const wantsHint = options.value.hints && this.isPractice && board.isPlaying;
    this.hinter.follow(wantsHint ? positionOf(view) : undefined);
    return isAnimating;
  }

  finished(): void {
    const { scorer, mode } = this.session;
    const { replay, isBest } = scorer.ended.value ?? {};
    this.formerBest = bestRunOf(mode.value);
    if (!replay || !isBest) return;
    if (mode.value === "sprint") this.ghost.keepBest(replay);
    else keepBestRun(mode.value, replay);
  }

  dispose(): void {
    this.hinter.follow(undefined);
    this.ghost.free();
  }

  /** Practice and Retro have their own ways, and are nobody's first game. */
  get isTeaching(): boolean {
    return this.session.board.isPlaying && !this.isPractice && this.session.mode.value !== "retro";
  }

  picture(): Picture {
    return this.presenter.picture();
  }

  private get isPractice(): boolean {
    return this.session.mode.value === "practice";
  }

  private react(event: Event, view: View, now: number): void {
    this.lastEventAt = now;
    if (this.isTeaching) this.lesson.did(LESSON_STEPS[event.type]);
    if (event.type === "faulted") this.fault.value = event;
    else if (event.type === "hard_dropped" || event.type === "undone") this.fault.value = undefined;
    else if (event.type === "ended" && view.phase.type === "over") this.session.finish();
  }
}
