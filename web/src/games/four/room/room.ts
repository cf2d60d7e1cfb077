import { computed, signal } from "@preact/signals";
import { Room } from "#features/room/room";
import type { Side } from "#generated/types/four";
import type { FourGame, RoomGame, ServerMessage } from "#generated/types/protocol";
import { mention } from "#lib/names/names";
import { socket } from "#lib/socket/socket";
import { fourText } from "#lib/text/four";
import { playablePart, viewBoard } from "../rules";
import { SIDES } from "../sides";
import { forgetMove, moveListeners, sendMove, sendUnsentMoves, unsentMoveIn } from "./unsentMoves";

/** One online game of Four in a Row. */
export class FourRoom extends Room<FourGame> {
  /** The `seq` of the event by which the opponent last declined a draw. */
  readonly drawDeclinedAt = signal<number>();

  readonly mySide = computed(() => SIDES.find((_, seat) => seat === this.state.value.me?.seat));

  /** The board, with a move that is still on its way to the server. */
  readonly view = computed(() => {
    const { id, status, moves } = this.game.value;
    const unsent = unsentMoveIn(id);
    const isShown = status === "playing" && unsent?.ply === moves.length;
    return viewBoard(playablePart(isShown ? moves + unsent.column : moves));
  });

  readonly isMyTurn = computed(
    () => this.game.value.status === "playing" && this.view.value.turn === this.mySide.value,
  );

  constructor(game: FourGame) {
    super(game);
    moveListeners.set(game.id, {
      onPlayed: (game) => this.accept(game),
      onProblem: (text) => {
        this.refusal.value = text;
      },
    });
  }

  /** A name to put in a sentence. */
  nameOf(side: Side): string {
    return mention(this.game.value.players[side]) || fourText.online.emptySeat;
  }

  play(column: number): void {
    if (!this.isMyTurn.value) return;
    const { id, moves } = this.game.value;
    this.refusal.value = undefined;
    sendMove(id, { ply: moves.length, column }, socket);
  }

  override close(): void {
    moveListeners.delete(this.game.value.id);
    super.close();
  }

  protected override onWatch(): void {
    super.onWatch();
    sendUnsentMoves();
  }

  protected override receive(message: ServerMessage): void {
    super.receive(message);
    const last = message.type === "four_game" ? message.events.at(-1) : undefined;
    if (last?.type === "draw_declined" && this.mySide.value && last.side !== this.mySide.value) {
      this.drawDeclinedAt.value = last.seq;
    }
  }

  /** The socket may bring a move whose own answer is lost, and it then needs no more sending. */
  protected override accept(game: RoomGame): void {
    super.accept(game);
    const { id, status, moves } = this.game.value;
    const unsent = unsentMoveIn(id);
    if (unsent && (status === "finished" || unsent.ply < moves.length)) forgetMove(unsent);
  }
}
