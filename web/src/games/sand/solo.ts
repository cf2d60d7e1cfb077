import type { SoloAdapter } from "#features/solo/adapter";
import { Hinter, loadComputer } from "#features/solo/hinter";
import { Session } from "#features/solo/session";
import type { Mode as AnyMode, Input } from "#generated/types/sand";
import { handling } from "#lib/settings/handling";
import { options } from "./options";
import { Presenter } from "./presenter";
import { SandGame } from "./rules";
import { MUSIC_TEMPO } from "./sounds";

/** The modes that are played alone. */
export type Mode = Exclude<AnyMode, "versus">;

/** Sandtris's side of a solo session. */
export class SandSolo implements SoloAdapter<SandGame, Mode> {
  readonly game = "sand";
  readonly musicTempo = MUSIC_TEMPO;
  readonly session: Session<SandGame, Input, Mode>;
  readonly presenter: Presenter;
  readonly hinter: Hinter<[number, number][]> = new Hinter(loadComputer, async (computer) => {
    const outlook = this.session.board.engine.outlook();
    return outlook && computer.call("sandHint", outlook);
  });

  constructor(mode: Mode) {
    this.session = new Session<SandGame, Input, Mode>(this, mode);
    const { engine, loop } = this.session.board;
    this.presenter = new Presenter(engine, loop.redraw);
  }

  create(seed: bigint, mode: Mode): SandGame {
    return new SandGame(seed, { mode, handling: handling.value });
  }

  open(replay: Uint8Array): SandGame {
    return SandGame.open(replay);
  }

  reset(engine: SandGame): void {
    this.presenter.reset(engine);
  }

  present(engine: SandGame, now: number): boolean {
    const { session, presenter } = this;
    const { board, soundPlayer } = session;
    const isZen = session.mode.value === "zen";
    for (const event of engine.takeEvents() ?? []) {
      presenter.react(event, now, { soundPlayer, vibrates: board.isPlaying });
      if (event.type === "ended") session.finish();
      // Zen has no end at which to keep a best.
      else if (event.type === "cleared" && isZen) session.keepBest();
    }
    const isAnimating = presenter.draw(now);
    const wantsHint = options.value.hints && isZen && board.isPlaying && engine.paintPiece() !== 0;
    this.hinter.follow(
      wantsHint ? `${engine.seed()} ${presenter.status.value.tally.pieces}` : undefined,
    );
    return isAnimating;
  }

  dispose(): void {
    this.hinter.follow(undefined);
  }
}
