import { render } from "preact";
import type { Demo } from "#features/hub/demo";
import { randomSeed } from "#lib/random/random";
import { BoardPicture } from "./board/BoardPicture";
import "./demo.css";
import { casualMove, loadRules, viewBoard } from "./rules";

const MOVE_MS = 1_000;
const RESULT_SHOWN_MS = 3_000;
const OPENING = "44352";

/** The computer against itself. */
export async function createDemo(host: HTMLElement): Promise<Demo> {
  await loadRules();
  let moves = OPENING;
  let wait = MOVE_MS;

  function show(): void {
    const { tokens, outcome } = viewBoard(moves);
    wait = outcome ? RESULT_SHOWN_MS : MOVE_MS;
    render(<BoardPicture tokens={tokens} />, host);
  }

  function advance(): void {
    const column = casualMove(moves, randomSeed());
    moves = column === undefined ? "" : moves + column;
  }

  for (let move = 0; move < 6; move++) advance();
  show();
  return {
    resize() {},
    frame(elapsed) {
      wait -= elapsed;
      if (wait > 0) return;
      advance();
      show();
    },
    dispose: () => render(null, host),
  };
}
