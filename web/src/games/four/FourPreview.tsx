import type { VNode } from "preact";
import { usePreview } from "#lib/socket/usePreview";
import { BoardPicture } from "./board/BoardPicture";
import "./four-preview.css";
import { viewBoard } from "./rules";

export function FourPreview({ id }: { id: string }): VNode | null {
  const game = usePreview(id);
  return game && "moves" in game ? <BoardPicture tokens={viewBoard(game.moves).tokens} /> : null;
}
