use serde::{Deserialize, Serialize};

/// A position as `(x, y)`.
pub type Cell = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub enum Piece {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

impl Piece {
    pub const ALL: [Piece; 7] =
        [Piece::I, Piece::O, Piece::T, Piece::J, Piece::L, Piece::S, Piece::Z];

    pub const fn letter(self) -> char {
        b"IOTJLSZ"[self as usize] as char
    }

    /// The piece with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// The piece that this one looks like in a mirror.
    pub const fn mirrored(self) -> Piece {
        match self {
            Piece::J => Piece::L,
            Piece::L => Piece::J,
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            Piece::I | Piece::O | Piece::T => self,
        }
    }

    /// The side of the square box in which the piece turns.
    pub const fn box_side(self) -> i8 {
        match self {
            Piece::I => 4,
            Piece::O => 2,
            _ => 3,
        }
    }

    /// The cells, from the bottom-left corner of the piece's box.
    #[inline]
    pub const fn cells(self, orientation: Orientation) -> [Cell; 4] {
        SHAPES[self as usize][orientation as usize]
    }

    const fn north_cells(self) -> [Cell; 4] {
        match self {
            Piece::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Piece::O => [(0, 0), (0, 1), (1, 0), (1, 1)],
            Piece::T => [(0, 1), (1, 1), (1, 2), (2, 1)],
            Piece::J => [(0, 1), (0, 2), (1, 1), (2, 1)],
            Piece::L => [(0, 1), (1, 1), (2, 1), (2, 2)],
            Piece::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
            Piece::Z => [(0, 2), (1, 1), (1, 2), (2, 1)],
        }
    }
}

const SHAPES: [[[Cell; 4]; 4]; 7] = {
    let mut shapes = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < shapes.len() {
        let piece = Piece::ALL[index];
        shapes[index] = quarter_turns(piece.north_cells(), piece.box_side());
        index += 1;
    }
    shapes
};

/// A shape and its three clockwise turns inside a box.
pub(crate) const fn quarter_turns(north: [Cell; 4], side: i8) -> [[Cell; 4]; 4] {
    let mut turns = [north; 4];
    let mut index = 4;
    while index < 16 {
        let (turn, cell) = (index / 4, index % 4);
        let (x, y) = turns[turn - 1][cell];
        turns[turn][cell] = (y, side - 1 - x);
        index += 1;
    }
    turns
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

impl Orientation {
    pub const ALL: [Orientation; 4] =
        [Orientation::North, Orientation::East, Orientation::South, Orientation::West];

    pub const fn turned(self, turn: Turn) -> Orientation {
        Orientation::ALL[(self as usize + turn as usize) % 4]
    }
}

/// The value is the number of clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}
