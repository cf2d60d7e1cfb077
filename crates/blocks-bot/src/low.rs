//! Placements on a low field that is held in one integer, for searches that visit millions of them.
//!
//! Cell (x, y) is bit 10 y + x. A place is the bottom-left corner of the rectangle around a piece.

use plummet_blocks::{Field, Orientation, Piece, Pose};

use crate::outline::{Outline, SYSTEM};
use crate::plane::Plane;
use crate::reach::{Reach, with_piece};

/// The most rows that the integer holds.
pub const ROWS: usize = Plane::<2>::ROWS;
const WIDTH: usize = Field::WIDTH as usize;

/// By piece and orientation, its cells when its place is bit 0. Orientations that repeat an
/// earlier one's shape have none.
pub const SHAPES: [[u64; 4]; 7] = {
    let (mut shapes, mut index) = ([[0; 4]; 7], 0);
    while index < 7 * 4 * 4 {
        let (piece, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        if facing < Outline::shapes(Piece::ALL[piece]) {
            let (x, y) = Outline::all(Piece::ALL[piece])[facing].cells[cell];
            shapes[piece][facing] |= 1 << (y as usize * WIDTH + x as usize);
        }
        index += 1;
    }
    shapes
};

/// The field's cells in its lowest [`ROWS`] rows.
pub fn bits_of(field: &Field) -> u128 {
    (Plane::<7>::from(field).resized::<2>() & Plane::rows(ROWS)).into()
}

/// By orientation, the places where the piece can come to rest, as [`placements`] finds them.
///
/// [`placements`]: crate::placements
#[inline]
pub fn resting_places(field: u128, piece: Piece) -> [u128; 4] {
    with_piece!(piece, places_for(field.into()))
}

pub fn pose_at(piece: Piece, orientation: usize, place: u32) -> Pose {
    let (left, bottom) = Outline::all(piece)[orientation].inset;
    let (x, y) = ((place as usize % WIDTH) as i8, (place as usize / WIDTH) as i8);
    let orientation = Orientation::ALL[orientation];
    Pose { system: SYSTEM, piece, orientation, corner: (x - left, y - bottom) }
}

fn places_for<const PIECE: usize>(field: Plane<2>) -> [u128; 4] {
    match field.height() {
        height if height <= Reach::<PIECE, 1>::MAX_STACK => places::<PIECE, 1>(field),
        height if height <= Reach::<PIECE, 2>::MAX_STACK => places::<PIECE, 2>(field),
        _ => places::<PIECE, 3>(field),
    }
}

#[inline]
fn places<const PIECE: usize, const WORDS: usize>(field: Plane<2>) -> [u128; 4] {
    Reach::<PIECE, WORDS>::search(field.resized()).resting().map(|it| it.resized::<2>().into())
}
