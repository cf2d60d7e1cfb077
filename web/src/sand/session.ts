import { type Signal, signal } from "@preact/signals";
import type { Event, Input, Status } from "#generated/types/sand";
import { Hinter } from "#shared/computer/hinter";
import { seedInAddress } from "#shared/play/address";
import { Session } from "#shared/play/session";
import { handling } from "#shared/settings/handling";
import { randomSeed } from "#shared/wasm";
import { Announcer } from "./announcer";
import type { Stage } from "./draw/stage";
import type { Mode } from "./modes";
import { options } from "./options";
import { SandGame } from "./rules";
import { MUSIC_TEMPO } from "./sounds";

function createGame(seed: bigint, mode: Mode): SandGame {
  return new SandGame(seed, { mode, handling: handling.value });
}

export class SandSession extends Session<SandGame, Input, Mode> {
  readonly status: Signal<Status>;
  readonly hinter = new Hinter(async (computer) => {
    const outlook = this.engine.outlook();
    return outlook && computer.call("sandHint", outlook);
  });
  private field: Stage | undefined;
  private readonly announcer = new Announcer(this.shout, false);

  constructor(mode: Mode) {
    super("sand", createGame(seedInAddress() ?? randomSeed(), mode), MUSIC_TEMPO);
    this.status = signal(this.engine.status());
  }

  showOn(field: Stage): void {
    this.field = field;
    this.redraw();
  }

  repaint(): void {
    this.field?.draw(this.engine, this.status.peek(), performance.now());
  }

  override dispose(): void {
    this.hinter.follow(undefined);
    super.dispose();
  }

  protected override createEngine(seed: bigint, mode: Mode): SandGame {
    return createGame(seed, mode);
  }

  protected override openEngine(replay: Uint8Array): SandGame {
    return SandGame.open(replay);
  }

  protected override showAfresh(): void {
    this.field?.reset();
    this.status.value = this.engine.status();
  }

  protected override present(now: number): boolean {
    if (this.engine.hasNewStatus()) this.status.value = this.engine.status();
    const events = this.engine.takeEvents();
    if (events) for (const event of events) this.react(event, now);
    const wantsHint = options.value.hints && this.mode.value === "zen" && this.isPlaying;
    const hasPiece = wantsHint && this.engine.paintPiece() !== 0;
    this.hinter.follow(
      hasPiece ? `${this.engine.seed()} ${this.status.value.tally.pieces}` : undefined,
    );
    return this.field?.draw(this.engine, this.status.value, now) ?? false;
  }

  private react(event: Event, now: number): void {
    this.field?.react(event, now);
    this.announcer.react(event, now, { speaker: this.speaker, isFelt: this.isPlaying });
    if (event.type === "ended") this.finish();
    // Zen has no end at which to keep a best.
    else if (event.type === "cleared" && this.mode.value === "zen") this.keepBest();
  }
}
