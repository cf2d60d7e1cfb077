import { SAND, SAND_COLOURS } from "#generated/types/constants";

/** One board of the WebAssembly rules. Addresses are in its module's memory. */
export interface SandSource {
  revision(): number;
  height(): number;
  paintCells(): number;
  paintPiece(): number;
  paintReaches(): number;
}

/** The falling piece, as `paintPiece` lays it out. */
export const PIECE = { colour: 0, progress: 1, plunge: 2, blocks: 3, length: 11 } as const;

/**
 * Reads a game's sand and piece in place. A view of the module's memory is made again only if
 * that memory has grown or the game has changed, so a frame allocates nothing.
 */
export class SandReader {
  private cellView = new Uint8Array();
  private pieceView = new Int16Array();

  constructor(private readonly memory: WebAssembly.Memory) {}

  /** A byte for each cell, floor row first: 0 if it is empty, 12 to 15 if grey, else 16 + 4 x shade + colour. */
  cells(game: SandSource): Uint8Array {
    const address = game.paintCells();
    if (!this.isAt(this.cellView, address)) {
      this.cellView = new Uint8Array(this.memory.buffer, address, SAND.width * SAND.height);
    }
    return this.cellView;
  }

  /** For each colour, a byte for each column: 2 in its widest uncovered region, and 1 in another. */
  reaches(game: SandSource): Uint8Array {
    const address = game.paintReaches();
    return new Uint8Array(this.memory.buffer, address, SAND.width * SAND_COLOURS.length).slice();
  }

  piece(game: SandSource): Int16Array | undefined {
    const address = game.paintPiece();
    if (address === 0) return undefined;
    if (!this.isAt(this.pieceView, address)) {
      this.pieceView = new Int16Array(this.memory.buffer, address, PIECE.length);
    }
    return this.pieceView;
  }

  private isAt(view: ArrayBufferView, address: number): boolean {
    return view.buffer === this.memory.buffer && view.byteOffset === address;
  }
}
