import type { SoloAdapter } from "#features/solo/adapter";
import { hasAnyBest } from "#features/solo/bests";
import { Hinter, loadComputer } from "#features/solo/hinter";
import { Session } from "#features/solo/session";
import type { Event, Input } from "#generated/types/sand";
import type { Picture } from "#lib/graphics/canvas";
import { Lesson, type LessonStep } from "#lib/lessons/lesson";
import { handling } from "#lib/settings/handling";
import { hasHints, type Mode } from "./modes";
import { options } from "./options";
import { Presenter } from "./presenter";
import { SandGame } from "./rules";
import { MUSIC_TEMPO } from "./sounds";

const LESSON_STEPS: Readonly<Partial<Record<Event["type"], LessonStep>>> = {
  slid: "move",
  turned: "rotate",
  crumbled: "drop",
  cleared: "goal",
};

/** Sandtris's side of a solo session. */
export class SandSolo implements SoloAdapter<SandGame, Mode> {
  readonly game = "sand";
  readonly musicTempo = MUSIC_TEMPO;
  readonly session: Session<SandGame, Input, Mode>;
  readonly presenter: Presenter;
  readonly lesson = new Lesson("sand", ["move", "rotate", "drop", "goal"], hasAnyBest("sand"));
  readonly hinter: Hinter<[number, number][]> = new Hinter(loadComputer, async (computer) => {
    const { engine } = this.session.board;
    const colours = engine.colourOutlook();
    if (colours) return computer.call("sandColourHint", colours);
    const outlook = engine.outlook();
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
      const hasOnlyLanded = event.type === "crumbled" && event.plunge === 0;
      if (board.isPlaying && !hasOnlyLanded) this.lesson.did(LESSON_STEPS[event.type]);
      if (event.type === "ended") session.finish();
      // Zen has no end at which to keep a best.
      else if (event.type === "cleared" && isZen) session.keepBest();
    }
    const isAnimating = presenter.draw(now);
    const wantsHint =
      options.value.hints &&
      hasHints(session.mode.value) &&
      board.isPlaying &&
      engine.paintPiece() !== 0;
    this.hinter.follow(
      wantsHint ? `${engine.seed()} ${presenter.status.value.tally.pieces}` : undefined,
    );
    return isAnimating;
  }

  picture(): Picture {
    return this.presenter.picture();
  }

  dispose(): void {
    this.hinter.follow(undefined);
  }
}
