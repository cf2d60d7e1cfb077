import init, { SandGame } from "#generated/sand/rules";
import url from "#generated/sand/rules_bg.wasm?url";
import { SAND } from "#generated/types/constants";
import { moduleLoader } from "#shared/wasm";

export { SandGame };

const load = moduleLoader(init, url);
let memory: WebAssembly.Memory;

export async function loadRules(): Promise<void> {
  memory = (await load()).memory;
}

/** The falling piece, as `paintPiece` lays it out. */
export const PIECE = { colour: 0, progress: 1, plunge: 2, blocks: 3, length: 11 } as const;

/**
 * Reads a game's sand and piece in place. A window onto the module's memory is made again only if
 * that memory has grown or the game has changed, so a frame allocates nothing.
 */
export class SandReader {
  private cellWindow = new Uint8Array();
  private pieceWindow = new Int16Array();

  /** A byte for each cell, floor row first: 0 if it is empty, else 16 + 4 x shade + colour. */
  cells(game: SandGame): Uint8Array {
    const address = game.paintCells();
    if (!isAt(this.cellWindow, address)) {
      this.cellWindow = new Uint8Array(memory.buffer, address, SAND.width * SAND.height);
    }
    return this.cellWindow;
  }

  piece(game: SandGame): Int16Array | undefined {
    const address = game.paintPiece();
    if (address === 0) return undefined;
    if (!isAt(this.pieceWindow, address)) {
      this.pieceWindow = new Int16Array(memory.buffer, address, PIECE.length);
    }
    return this.pieceWindow;
  }
}

function isAt(window: ArrayBufferView, address: number): boolean {
  return window.buffer === memory.buffer && window.byteOffset === address;
}
