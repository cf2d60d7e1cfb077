use crate::piece::quarter_turns;
use crate::{Cell, Orientation, Piece, Turn};

/// How pieces turn, and where they go when a turn does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RotationSystem {
    Srs,
    /// SRS, except that the I piece kicks alike to the left and the right.
    SrsPlus,
    /// Every shape turns in a 4x4 box, and only walls and the floor push it.
    Retro,
}

impl RotationSystem {
    #[inline]
    pub fn cells(self, piece: Piece, orientation: Orientation) -> [Cell; 4] {
        if self != RotationSystem::Retro {
            return piece.cells(orientation);
        }
        // Centred in the box, so that the square turns on the spot.
        let margin = i8::from(piece == Piece::O);
        let north = piece.cells(Orientation::North).map(|(x, y)| (x + margin, y + margin));
        quarter_turns(north, 4)[orientation as usize]
    }

    /// The offsets to try, in order, for a turn that starts facing `from`.
    pub const fn kicks(self, piece: Piece, from: Orientation, turn: Turn) -> &'static [Cell] {
        let from = from as usize;
        match (self, piece, turn) {
            (RotationSystem::Retro, ..) | (_, Piece::O, _) => &[(0, 0)],
            (_, Piece::I, Turn::Half) => &I_HALF[from],
            (RotationSystem::Srs, Piece::I, Turn::Clockwise) => &I_CLOCKWISE[from],
            (RotationSystem::Srs, Piece::I, Turn::Anticlockwise) => &I_ANTICLOCKWISE[from],
            (_, Piece::I, Turn::Clockwise) => &I_PLUS_CLOCKWISE[from],
            (_, Piece::I, Turn::Anticlockwise) => &I_PLUS_ANTICLOCKWISE[from],
            (_, _, Turn::Half) => &HALF[from],
            (_, _, Turn::Clockwise) => &CLOCKWISE[from],
            (_, _, Turn::Anticlockwise) => &ANTICLOCKWISE[from],
        }
    }
}

// Each table has a row for turns from north, east, south and west.

const CLOCKWISE: [[Cell; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const ANTICLOCKWISE: [[Cell; 5]; 4] = [
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const HALF: [[Cell; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const I_CLOCKWISE: [[Cell; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const I_ANTICLOCKWISE: [[Cell; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
];

const I_PLUS_CLOCKWISE: [[Cell; 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const I_PLUS_ANTICLOCKWISE: [[Cell; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];

const I_HALF: [[Cell; 2]; 4] =
    [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, -1)], [(0, 0), (-1, 0)]];
