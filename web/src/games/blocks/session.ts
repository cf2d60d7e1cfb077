import { signal } from "@preact/signals";
import { Hinter } from "#features/solo/hinter";
import { Session } from "#features/solo/session";
import type { Event, Input, Shape, View } from "#generated/types/blocks";
import { seedInAddress } from "#lib/address/query";
import { randomSeed } from "#lib/random/random";
import { handling } from "#lib/settings/handling";
import { messageOf, sentence } from "#lib/text/format";
import type { KeyInput } from "#lib/wasm/engine";
import { Ghost } from "./ghost";
import type { Mode } from "./modes";
import { options } from "./options";
import { Presenter } from "./presenter";
import { BlocksGame } from "./rules";
import { MUSIC_TEMPO } from "./sounds";

/** Between events only the clock changes in the panels, and it need not on every frame. */
const CLOCK_STEP_MS = 45;
/** Longer than any wait between a held key's repeats. */
const PRACTICE_REST_MS = 2_000;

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
    return isBlocked ? "That field leaves no room for a piece to appear." : undefined;
  } catch (error) {
    return sentence(messageOf(error));
  }
}

export class BlocksSession extends Session<BlocksGame, Input, Mode> {
  readonly presenter = new Presenter(this.engine.view(), this.callout, () => this.redraw());
  readonly view = this.presenter.view;
  /** The last piece's finesse fault, if it had one. */
  readonly fault = signal<Fault>();
  /** The fumen link that Practice starts from, as typed, and what is wrong with it. */
  readonly field = signal<{ link: string; problem?: string }>({ link: "" });
  readonly ghost = new Ghost();
  readonly hinter = new Hinter<Shape>((computer) =>
    computer.call("blocksHint", this.engine.record()),
  );
  private lastActivity = 0;

  constructor(mode: Mode) {
    super("blocks", createGame(seedInAddress() ?? randomSeed(), mode), MUSIC_TEMPO);
  }

  showHints(hints: boolean): void {
    options.update({ hints });
    this.redraw();
  }

  chooseField(link: string): void {
    this.field.value = { link, problem: problemWithField(link) };
    this.reset();
  }

  /** The settled blocks as a link that fumen editors open, or why there can be none. */
  fieldLink(): { link: string } | { problem: string } {
    try {
      return { link: `https://fumen.zui.jp/?${this.engine.fumen()}` };
    } catch (error) {
      return { problem: sentence(messageOf(error)) };
    }
  }

  override start(isDaily?: boolean): void {
    if (isDaily || this.mode.value !== "practice" || !this.field.value.problem)
      super.start(isDaily);
  }

  override dispose(): void {
    this.hinter.follow(undefined);
    super.dispose();
    this.ghost.free();
  }

  override send(input: Input | KeyInput, at: number): void {
    this.lastActivity = performance.now();
    super.send(input, at);
  }

  override undo(at: number): void {
    if (this.mode.value === "practice" && this.stage.value === "over") {
      this.resume();
      this.send("release_all", at);
    }
    this.send("undo", at);
  }

  protected override createEngine(seed: bigint, mode: Mode): BlocksGame {
    const { link, problem } = this.field.value;
    return createGame(seed, mode, problem ? "" : link);
  }

  protected override setupOf(engine: BlocksGame): string {
    if (engine.mode() === "practice") return engine.fumen();
    return engine.mode() === "marathon" ? String(engine.view().level) : "";
  }

  protected override adoptSetup(engine: BlocksGame): void {
    if (engine.mode() !== "practice") return;
    const chosen = this.createEngine(0n, "practice");
    const isChosen = chosen.fumen() === engine.fumen() && !this.field.value.problem;
    chosen.free();
    const isEmpty = engine.view().rows.every((row) => !/[^.]/.test(row));
    if (!isChosen) this.field.value = { link: isEmpty ? "" : engine.fumen() };
  }

  protected override openEngine(replay: Uint8Array): BlocksGame {
    return BlocksGame.open(replay);
  }

  protected override showAfresh(): void {
    this.presenter.reset(this.engine.view());
    this.fault.value = undefined;
  }

  protected override finish(): void {
    super.finish();
    const replay = this.scorer.ended.value?.replay;
    const isNewGhost =
      this.stage.value === "over" && this.scorer.isBest.value && this.mode.value === "sprint";
    if (isNewGhost && replay) this.ghost.keepBest(replay);
  }

  /** With no gravity, Practice changes only while a key is doing something. */
  protected override get isRealTime(): boolean {
    const isResting = performance.now() - this.lastActivity > PRACTICE_REST_MS;
    return this.mode.value !== "practice" || !isResting;
  }

  protected override present(now: number): boolean {
    const view = this.engine.view();
    // Before the start, the countdown's first number waits its turn.
    const events = this.stage.value === "ready" ? [] : this.engine.takeEvents();
    const panelLagMs = this.isPlaying && events.length === 0 ? CLOCK_STEP_MS : 0;
    const frame = { view, events, soundPlayer: this.soundPlayer, panelLagMs };
    const isAnimating = this.presenter.present(frame, now);
    for (const event of events) this.react(event, view, now);
    this.followWithGhost();
    this.followWithHint(view);
    return isAnimating;
  }

  private react(event: Event, view: View, now: number): void {
    this.lastActivity = now;
    if (event.type === "faulted") this.fault.value = event;
    else if (event.type === "hard_dropped" || event.type === "undone") this.fault.value = undefined;
    else if (event.type === "ended" && view.phase.type === "over") this.finish();
  }

  private followWithGhost(): void {
    const isOn = this.isPlaying || this.stage.value === "paused";
    this.ghost.follow(isOn && this.mode.value === "sprint" ? this.engine.now() : undefined);
  }

  private followWithHint({ tally, can_hold, rows }: View): void {
    const isWanted = options.value.hints && this.mode.value === "practice" && this.isPlaying;
    this.hinter.follow(
      isWanted ? [this.engine.seed(), tally.pieces, can_hold, ...rows].join() : undefined,
    );
  }
}
