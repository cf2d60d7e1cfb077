//! Each piece as the search sees it. A position is the bottom-left corner of the smallest rectangle
//! around the piece, which is always inside the field, and which orientations of the same shape
//! share.

use plummet_blocks::{Cell, Orientation, Piece, RotationSystem, Turn};

pub(crate) const SYSTEM: RotationSystem = RotationSystem::Srs;

#[derive(Clone, Copy)]
pub(crate) struct Outline {
    /// The position, from the corner of the box in which the piece turns.
    pub inset: Cell,
    pub cells: [Cell; 4],
    /// How the position moves with each kick of a clockwise turn, and of an anticlockwise one.
    pub kicks: [[Cell; 5]; 2],
}

impl Outline {
    pub const TURNS: [Turn; 2] = [Turn::Clockwise, Turn::Anticlockwise];

    /// How many of a piece's orientations differ in shape. The rest repeat those in order.
    pub const fn shapes(piece: Piece) -> usize {
        match piece {
            Piece::O => 1,
            Piece::I | Piece::S | Piece::Z => 2,
            Piece::T | Piece::J | Piece::L => 4,
        }
    }

    pub const fn all(piece: Piece) -> [Outline; 4] {
        let [north, east, south, west] = Orientation::ALL;
        [
            Outline::new(piece, north),
            Outline::new(piece, east),
            Outline::new(piece, south),
            Outline::new(piece, west),
        ]
    }

    const fn new(piece: Piece, orientation: Orientation) -> Outline {
        let (left, bottom) = inset(piece, orientation);
        let (mut cells, mut index) = (piece.cells(orientation), 0);
        while index < cells.len() {
            cells[index] = (cells[index].0 - left, cells[index].1 - bottom);
            index += 1;
        }
        let kicks = [
            kicks(piece, orientation, Outline::TURNS[0]),
            kicks(piece, orientation, Outline::TURNS[1]),
        ];
        Outline { inset: (left, bottom), cells, kicks }
    }
}

const fn kicks(piece: Piece, from: Orientation, turn: Turn) -> [Cell; 5] {
    let (before, after) = (inset(piece, from), inset(piece, from.turned(turn)));
    let tests = SYSTEM.kicks(piece, from, turn);
    let (mut kicks, mut index) = ([(0, 0); 5], 0);
    while index < tests.len() {
        let (dx, dy) = tests[index];
        kicks[index] = (dx + after.0 - before.0, dy + after.1 - before.1);
        index += 1;
    }
    kicks
}

const fn inset(piece: Piece, orientation: Orientation) -> Cell {
    let (cells, mut least, mut index) = (piece.cells(orientation), (i8::MAX, i8::MAX), 0);
    while index < cells.len() {
        let (x, y) = cells[index];
        least = (if x < least.0 { x } else { least.0 }, if y < least.1 { y } else { least.1 });
        index += 1;
    }
    least
}
