import { Hinter } from "#features/solo/hinter";
import { Session } from "#features/solo/session";
import type { Event, Input } from "#generated/types/sand";
import { seedInAddress } from "#lib/address/query";
import { randomSeed } from "#lib/random/random";
import { handling } from "#lib/settings/handling";
import type { Mode } from "./modes";
import { options } from "./options";
import { Presenter } from "./presenter";
import { SandGame } from "./rules";
import { MUSIC_TEMPO } from "./sounds";

function createGame(seed: bigint, mode: Mode): SandGame {
  return new SandGame(seed, { mode, handling: handling.value });
}

export class SandSession extends Session<SandGame, Input, Mode> {
  readonly presenter = new Presenter(this.engine, this.callout, () => this.redraw());
  readonly status = this.presenter.status;
  readonly hinter = new Hinter(async (computer) => {
    const outlook = this.engine.outlook();
    return outlook && computer.call("sandHint", outlook);
  });

  constructor(mode: Mode) {
    super("sand", createGame(seedInAddress() ?? randomSeed(), mode), MUSIC_TEMPO);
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
    this.presenter.reset(this.engine);
  }

  protected override present(now: number): boolean {
    const events = this.engine.takeEvents();
    if (events) for (const event of events) this.react(event, now);
    const isAnimating = this.presenter.draw(now);
    const wantsHint = options.value.hints && this.mode.value === "zen" && this.isPlaying;
    const hasPiece = wantsHint && this.engine.paintPiece() !== 0;
    this.hinter.follow(
      hasPiece ? `${this.engine.seed()} ${this.status.value.tally.pieces}` : undefined,
    );
    return isAnimating;
  }

  private react(event: Event, now: number): void {
    this.presenter.react(event, now, { soundPlayer: this.soundPlayer, isFelt: this.isPlaying });
    if (event.type === "ended") this.finish();
    // Zen has no end at which to keep a best.
    else if (event.type === "cleared" && this.mode.value === "zen") this.keepBest();
  }
}
